/** The pieces and their edges, and moves played out one at a time. */
@NullMarked
package dev.clew.puzzle.pieces.lineup;

import org.jspecify.annotations.NullMarked;
