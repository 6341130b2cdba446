package dev.clew.puzzle.maze.flood;

import dev.clew.puzzle.maze.grid.OpenCells;
import dev.clew.search.budget.Budget;
import java.util.Arrays;

/**
 * A grid's rows, or else its columns, with equal neighbours grouped into bands. Bands count from 1:
 * band 0 and the band after the last are the wall round the grid.
 */
public final class Bands {
  /** Each band's first line. */
  private final int[] firsts;

  /**
   * Begins a band at each line that differs from the one before.
   *
   * @param changes for each eight lines, their cells that differ from the one in the line before
   * @param firstLine the cells of a block's first line
   * @param shift from one line of a block to the next
   */
  private Bands(int lines, long[] changes, long firstLine, int shift) {
    int[] found = new int[lines + 2];
    found[0] = -1;
    int count = 2;
    for (int line = 1; line < lines; line++) {
      if ((changes[line >> 3] & (firstLine << ((line & 7) * shift))) != 0) {
        found[count++] = line;
      }
    }
    found[count] = lines;
    firsts = Arrays.copyOf(found, count + 1);
  }

  /** Bands both ways. Where two cross is a rectangle that is all open or all wall. */
  public record Crossing(Bands rows, Bands cols) {
    public static Crossing of(OpenCells grid, Budget budget) {
      long[] downward = new long[OpenCells.covering(grid.rows)];
      long[] rightward = new long[OpenCells.covering(grid.cols)];
      for (int down = 0; down < downward.length; down++) {
        downward[down] = compare(grid, grid.index(down * OpenCells.SIDE, 0), rightward);
        budget.spend(grid.stride / 8);
      }
      return new Crossing(
          new Bands(grid.rows, downward, OpenCells.TOP_ROW, 1),
          new Bands(grid.cols, rightward, OpenCells.LEFT_COLUMN, OpenCells.SIDE));
    }

    /** Adds a row of blocks' changes from left to right, and returns those from top to bottom. */
    private static long compare(OpenCells grid, int first, long[] rightward) {
      long downward = 0;
      for (int at = 0; at < rightward.length; at++) {
        long cells = grid.open[first + at];
        long above = (grid.open[first + at - grid.stride] & OpenCells.BOTTOM_ROW) >>> 7;
        downward |= cells ^ (((cells << 1) & ~OpenCells.TOP_ROW) | above);
        rightward[at] |= cells ^ ((cells << 8) | (grid.open[first + at - 1] >>> 56));
      }
      return downward;
    }

    /** The rectangles, with those of the wall round the grid. */
    public int size() {
      return rows.size() * cols.size();
    }
  }

  public int size() {
    return firsts.length;
  }

  int first(int band) {
    return firsts[band];
  }

  int holding(int line) {
    int at = Arrays.binarySearch(firsts, line);
    return at >= 0 ? at : -at - 2;
  }

  /** The line of a band that is nearest to this one. */
  int nearest(int band, int line) {
    return Math.max(firsts[band], Math.min(line, firsts[band + 1] - 1));
  }
}
