/** The entry point for Java programs. Every other package may change between releases. */
@NullMarked
package dev.clew.api;

import org.jspecify.annotations.NullMarked;
