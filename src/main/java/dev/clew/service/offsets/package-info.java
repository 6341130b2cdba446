/** Tracks the records in flight, and commits an offset once all before it are answered. */
@NullMarked
package dev.clew.service.offsets;

import org.jspecify.annotations.NullMarked;
