/** Pictures in a terminal's characters. */
@NullMarked
package dev.clew.format.picture.terminal;

import org.jspecify.annotations.NullMarked;
