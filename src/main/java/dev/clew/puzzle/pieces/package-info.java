/** Users' own puzzles: labelled pieces that move along the edges of a graph. */
@NullMarked
package dev.clew.puzzle.pieces;

import org.jspecify.annotations.NullMarked;
