/** Requests and results as JSON. */
@NullMarked
package dev.clew.format;

import org.jspecify.annotations.NullMarked;
