/** Jump point search, for maps whose cells all cost the same. */
@NullMarked
package dev.clew.puzzle.maze.jump;

import org.jspecify.annotations.NullMarked;
