/** The 5×5 knights puzzle. */
@NullMarked
package dev.clew.puzzle.knights;

import org.jspecify.annotations.NullMarked;
