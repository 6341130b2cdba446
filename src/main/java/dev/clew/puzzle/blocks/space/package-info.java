/** The same rules on packed states, and the search that runs on them. */
@NullMarked
package dev.clew.puzzle.blocks.space;

import org.jspecify.annotations.NullMarked;
