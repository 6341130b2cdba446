/** The searches behind Sokoban's {@code auto} method. */
@NullMarked
package dev.clew.puzzle.sokoban.solver;

import org.jspecify.annotations.NullMarked;
