package dev.clew.puzzle.maze.terrain;

import dev.clew.puzzle.maze.astar.Landmarks;
import java.util.ArrayList;
import java.util.List;

/**
 * {@link Landmarks} in 16 bits a cell and in {@link TiledCells}' order, so that a search reads far
 * fewer cache lines. Rounding leaves the heuristic admissible, though not consistent.
 *
 * <p>A trip uses two landmarks that lie beyond its goals, and two that lie behind its start. The
 * latter need outward tables. With straight steps an inward table serves as one too, since a way
 * and its reverse then differ only by the costs of their ends.
 */
final class CompactLandmarks {
  private static final int UNUSED = Integer.MIN_VALUE / 2;

  /** The bound at a cell is the offset, plus or minus the cell's distance. */
  @SuppressWarnings("ArrayRecordComponent") // Tables are shared, so their identity is enough.
  private record Term(char[] distances, int offset, int atStart) {
    boolean isNone() {
      return offset == UNUSED;
    }
  }

  private static final Term NONE = new Term(new char[0], UNUSED, UNUSED);

  private final TiledCells cells;
  private final boolean diagonal;
  private final int fullShift;
  private final List<char[]> inward = new ArrayList<>();
  private final List<char[]> outward = new ArrayList<>();

  /** How many more low bits these tables lack than the full ones. */
  private int dropped;

  CompactLandmarks(TiledCells cells, boolean diagonal, int fullShift) {
    this.cells = cells;
    this.diagonal = diagonal;
    this.fullShift = fullShift;
  }

  /** Copies a full table. The caller has reserved the memory. */
  void add(int[] full, boolean isOutward) {
    if (inward.isEmpty()) {
      // The first landmark is on the rim, so no other table's distances are much greater.
      int furthest = 0;
      for (int distance : full) {
        furthest = Math.max(furthest, distance & (Landmarks.FAR - 1));
      }
      dropped =
          Math.max(0, Character.SIZE - Integer.numberOfLeadingZeros(furthest + (furthest / 4)));
    }
    (isOutward ? outward : inward).add(cells.narrowed(full, dropped));
  }

  Heuristic heuristicFor(int start, int[] goals) {
    int rounding = Math.min(dropped, 1);
    Term[] beyond = {NONE, NONE};
    for (char[] table : inward) {
      int furthest = 0;
      for (int goal : goals) {
        furthest = Math.max(furthest, table[goal] + rounding);
      }
      keepBestTwo(beyond, new Term(table, -furthest, table[start] - furthest));
    }
    Term[] behind = {NONE, NONE};
    for (char[] table : isReversible() ? inward : outward) {
      int nearest = Integer.MAX_VALUE;
      for (int goal : goals) {
        nearest =
            Math.min(nearest, table[goal] + (isReversible() ? cells.costOf(goal) : -rounding));
      }
      keepBestTwo(behind, new Term(table, nearest, nearest - table[start]));
    }
    return new Heuristic(beyond, behind);
  }

  private boolean isReversible() {
    return !diagonal && fullShift + dropped == 0;
  }

  /** A sole term takes both places. */
  private static void keepBestTwo(Term[] best, Term term) {
    if (term.atStart > best[0].atStart) {
      best[1] = best[0].isNone() ? term : best[0];
      best[0] = term;
    } else if (term.atStart > best[1].atStart || best[1].distances == best[0].distances) {
      best[1] = term;
    }
  }

  /** A lower bound on the way to one trip's goals. */
  final class Heuristic {
    private final Term first;
    private final Term second;
    private final Term third;
    private final Term fourth;
    private final int shift = fullShift + dropped;
    private final boolean reversible = isReversible();

    private Heuristic(Term[] beyond, Term[] behind) {
      first = beyond[0];
      second = beyond[1];
      third = behind[0];
      fourth = behind[1];
    }

    /** The bound in exact costs. */
    long at(int cell) {
      int bound =
          Math.max(first.offset + first.distances[cell], second.offset + second.distances[cell]);
      if (!third.isNone()) {
        int reverse =
            Math.max(third.offset - third.distances[cell], fourth.offset - fourth.distances[cell]);
        bound = Math.max(bound, reversible ? reverse - cells.costOf(cell) : reverse);
      }
      return (long) Math.max(0, bound) << shift;
    }
  }
}
