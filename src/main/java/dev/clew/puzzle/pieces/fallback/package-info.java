/** Solutions with no proof, for when a limit ends the exact search. */
@NullMarked
package dev.clew.puzzle.pieces.fallback;

import org.jspecify.annotations.NullMarked;
