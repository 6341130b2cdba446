/** What blocks are and how they may move, written plainly. */
@NullMarked
package dev.clew.puzzle.blocks.rules;

import org.jspecify.annotations.NullMarked;
