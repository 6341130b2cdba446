package dev.clew.puzzle.maze;

import static dev.clew.puzzle.maze.Blocks.BOTTOM_ROW;
import static dev.clew.puzzle.maze.Blocks.TOP_ROW;

import dev.clew.puzzle.Scene.Cell;
import dev.clew.search.Search;
import java.util.Optional;

/**
 * The cells that can be reached from one cell, grown a block at a time. It keeps no distances,
 * which makes it quicker than a {@link Flood} where only the existence of a way is in question.
 */
final class Region {
  private static final int BATCH = 16;

  private final int stride;
  private final Search search;
  private final long[] dry;
  private final Level seeds;
  private int head;
  private long size;

  private Region(Blocks grid, Cell origin, Planes planes, Search search) {
    this.stride = grid.stride;
    this.search = search;
    dry = planes.copyOf(grid.open);
    seeds = new Level(planes.blank());
    seeds.seed(grid, origin, dry);
  }

  /** Grows the regions of both ends in turn, until they touch or one can grow no more. */
  static Optional<String> whyApart(Blocks grid, Cell start, Cell goal, Search search) {
    Planes planes = new Planes(grid.open.length, search);
    Region first = new Region(grid, start, planes, search);
    Region last = new Region(grid, goal, planes, search);
    while (!first.growsInto(last) && !last.growsInto(first)) {
      if (first.isWhole()) {
        return Optional.of(walledIn("start", first.size));
      }
      if (last.isWhole()) {
        return Optional.of(walledIn("goal", last.size));
      }
    }
    return Optional.empty();
  }

  static String walledIn(String end, long cells) {
    String region = cells == 1 ? "1 cell" : cells + " cells";
    return "no way joins start and goal: walls close the " + end + " in a region of " + region;
  }

  private boolean isWhole() {
    return head == seeds.queued;
  }

  private boolean growsInto(Region other) {
    seeds.makeRoom(4 * BATCH, search);
    search.budget().spend(2 * BATCH);
    for (int done = 0; done < BATCH && !isWhole(); done++) {
      int block = seeds.queue[head++];
      long wet = fill(seeds.cells[block] & dry[block], dry[block]);
      if ((wet & ~other.dry[block]) != 0) {
        return true;
      }
      dry[block] &= ~wet;
      size += Long.bitCount(wet);
      seeds.seed(block + 1, wet >>> 56, dry);
      seeds.seed(block - 1, wet << 56, dry);
      seeds.seed(block + stride, (wet & BOTTOM_ROW) >>> 7, dry);
      seeds.seed(block - stride, (wet & TOP_ROW) << 7, dry);
    }
    return false;
  }

  /** Steps in all four directions within a block, until that reaches nothing new. */
  private static long fill(long from, long free) {
    if (free == -1L && from != 0) {
      return free;
    }
    long wet = from;
    long before;
    do {
      before = wet;
      long vertical = ((wet << 1) & ~TOP_ROW) | ((wet >>> 1) & ~BOTTOM_ROW);
      wet |= (vertical | (wet << 8) | (wet >>> 8)) & free;
    } while (wet != before);
    return wet;
  }
}
