/** Lookup tables as a cache: built once, stored, checked on load and shared by all searches. */
@NullMarked
package dev.clew.tables;

import org.jspecify.annotations.NullMarked;
