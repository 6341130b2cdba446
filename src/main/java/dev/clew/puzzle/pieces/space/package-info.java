/** Packed arrangements of pieces for the searches, and their heuristic. */
@NullMarked
package dev.clew.puzzle.pieces.space;

import org.jspecify.annotations.NullMarked;
