/** The rules on packed states. {@code BlocksSpace.of} picks the fastest packing for a puzzle. */
@NullMarked
package dev.clew.puzzle.blocks.space;

import org.jspecify.annotations.NullMarked;
