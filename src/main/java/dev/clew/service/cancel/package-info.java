/** Reads the cancel topic, and remembers which requests it names. */
@NullMarked
package dev.clew.service.cancel;

import org.jspecify.annotations.NullMarked;
