package dev.clew.puzzle.maze.jump;

import dev.clew.puzzle.maze.grid.BitLines;
import dev.clew.search.budget.Budget;

/**
 * Where straight runs along some {@link BitLines} stop: at a wall, or at a cell with an opening
 * beside it. An opening is an open cell of the next or the previous line that comes straight after
 * a wall. A line's stops are worked out when a run first takes it.
 */
final class RunStops {
  private final BitLines lines;
  private final boolean[] known;

  // A bit for each cell, for runs toward higher numbers and toward lower ones.
  private final long[] forward;
  private final long[] backward;

  RunStops(BitLines lines, int count, Budget budget) {
    this.lines = lines;
    known = new boolean[count];
    forward = budget.newLongs(lines.size() / Long.SIZE);
    backward = budget.newLongs(forward.length);
  }

  /** The position of the first stop that way (1 or -1) if it is a jump point, or -1 at a wall. */
  int pointFrom(int line, int position, int sign) {
    if (!known[line]) {
      workOut(line);
    }
    int cell = lines.cell(line, position);
    int stop = sign > 0 ? after(cell) : before(cell);
    return (position + stop - cell) | (lines.bit(stop) - 1);
  }

  private int after(int cell) {
    int word = cell >> 6;
    long stops = forward[word] & (-2L << cell);
    while (stops == 0) {
      stops = forward[++word];
    }
    return word * Long.SIZE + Long.numberOfTrailingZeros(stops);
  }

  private int before(int cell) {
    int word = cell >> 6;
    long stops = backward[word] & (Long.MAX_VALUE >>> ~cell);
    while (stops == 0) {
      stops = backward[--word];
    }
    return word * Long.SIZE + Long.SIZE - 1 - Long.numberOfLeadingZeros(stops);
  }

  private void workOut(int line) {
    known[line] = true;
    int first = lines.cell(line, 0) >> 6;
    int words = lines.pitch >> 6;
    // The wall before a line's first cell is the last bit of the long before.
    backward[first - 1] |= Long.MIN_VALUE;
    for (int word = first; word < first + words; word++) {
      long walls = ~lines.word(word);
      forward[word] = walls | openAfterWall(word - words) | openAfterWall(word + words);
      backward[word] = walls | openBeforeWall(word - words) | openBeforeWall(word + words);
    }
  }

  private long openAfterWall(int word) {
    return lines.word(word) & ~((lines.word(word) << 1) | (lines.word(word - 1) >>> 63));
  }

  private long openBeforeWall(int word) {
    return lines.word(word) & ~((lines.word(word) >>> 1) | (lines.word(word + 1) << 63));
  }
}
