/** Sliding blocks, such as Rush Hour and Klotski: the reader, the game and the choice of method. */
@NullMarked
package dev.clew.puzzle.blocks;

import org.jspecify.annotations.NullMarked;
