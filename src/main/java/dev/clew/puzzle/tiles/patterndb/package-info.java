/** Additive pattern databases: how they are built and indexed, and IDA* on them. */
@NullMarked
package dev.clew.puzzle.tiles.patterndb;

import org.jspecify.annotations.NullMarked;
