package dev.clew.puzzle.maze.astar;

import dev.clew.puzzle.Scene.Cell;
import dev.clew.puzzle.maze.grid.BitLines;
import dev.clew.puzzle.maze.grid.Grid;
import dev.clew.puzzle.maze.grid.Trip;
import dev.clew.search.budget.Budget;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Distances over terrain between all cells and a few (Goldberg and Harrelson's ALT). By the
 * triangle inequality, the difference of two cells' distances is a lower bound on the way between
 * them. Unlike the straight-line distance, that bound knows about walls and terrain.
 */
public final class Landmarks {
  /** What a table holds for a cell that is not joined to its landmark. */
  public static final int FAR = DistanceSweep.FAR;

  /** More than this take longer to make than they save. */
  public static final int MOST = 12;

  /** Outward tables take longer to make, so there are fewer. */
  private static final int OUTWARD_ONE_IN = 3;

  /** A lower bound on the way from a cell to the goals, without the low {@link #shift} bits. */
  @SuppressWarnings("ArrayRecordComponent") // Shared, and never compared.
  record Bound(int[] distances, int sign, int offset) {
    int at(int cell) {
      return sign * distances[cell] + offset;
    }
  }

  /** Keeps the landmarks' tables in a form of its own. */
  public interface Copier {
    /** The table is only lent. It holds the ways from its landmark if outward, else those to it. */
    void copy(int[] table, boolean outward);
  }

  /** It numbers the cells. */
  final BitLines lines;

  /** How many low bits of {@link ExactCosts} the tables lack. */
  public final int shift;

  private final ExactCosts costs;
  private final Budget budget;
  private final List<int[]> inward = new ArrayList<>();
  private final List<int[]> outward = new ArrayList<>();
  private final LandmarkChoice choice = new LandmarkChoice();
  private int count;

  public Landmarks(ExactCosts costs, BitLines lines, Budget budget) {
    this.costs = costs;
    this.lines = lines;
    this.budget = budget;
    this.shift = DistanceSweep.shiftFor(costs);
  }

  public int size() {
    return count;
  }

  /** While landmarks are being added, as much again is needed for one more. */
  public long bytesEach() {
    return (long) lines.size() * Integer.BYTES;
  }

  public static long stepsEach(Grid grid) {
    return grid.size() * DistanceSweep.STEPS_PER_CELL;
  }

  /**
   * Adds landmarks. The very first is chosen among the cells that are joined to {@code seed}.
   *
   * @param copier if given, it is lent every new table, and only the very first is kept here
   */
  public void add(int more, Cell seed, @Nullable Copier copier) {
    int kept = copier == null ? more : 1 - inward.size();
    budget.reserve(kept * bytesEach());
    long bytesLeft = budget.bytesLeft();
    DistanceSweep sweep = new DistanceSweep(costs, lines, budget);
    int[] lent = copier == null ? new int[0] : budget.newInts(lines.size());
    for (int added = 0; added < more; added++) {
      int[] table = added < kept ? new int[lines.size()] : lent;
      if (count == 0) {
        sweep.measure(numberOf(seed), false, table);
        choice.begin(table.length, cell -> table[cell], FAR);
      }
      // A way differs from its reverse, so both kinds are of use. With straight steps, a copier can
      // work one out from the other.
      boolean isOutward = (copier == null || costs.grid.diagonal) && count % OUTWARD_ONE_IN == 1;
      sweep.measure(choice.next(), isOutward, table);
      choice.note(cell -> table[cell]);
      if (added < kept) {
        (isOutward ? outward : inward).add(table);
      }
      if (copier != null) {
        copier.copy(table, isOutward);
      }
      count++;
    }
    budget.release(bytesLeft - budget.bytesLeft());
  }

  /** True proves that the trip has a solution. False proves nothing. */
  public boolean join(Trip trip) {
    return !inward.isEmpty()
        && reaches(trip.start())
        && trip.goals().cells().stream().anyMatch(this::reaches);
  }

  private boolean reaches(Cell cell) {
    return inward.get(0)[numberOf(cell)] < DistanceSweep.FAR;
  }

  /**
   * A bound from each landmark of one kind. Those that are highest at the trip's start come first.
   * An inward table suits a landmark beyond the goal, and an outward one a landmark behind the
   * start.
   */
  List<Bound> boundsFor(Trip trip, boolean isOutward) {
    int start = numberOf(trip.start());
    int sign = isOutward ? -1 : 1;
    List<Bound> bounds = new ArrayList<>();
    for (int[] table : isOutward ? outward : inward) {
      int offset = Integer.MAX_VALUE;
      for (Cell goal : trip.goals().cells()) {
        offset = Math.min(offset, -sign * table[numberOf(goal)]);
      }
      budget.spend(trip.goals().cells().size());
      bounds.add(new Bound(table, sign, offset));
    }
    bounds.sort((one, other) -> Integer.compare(other.at(start), one.at(start)));
    return bounds;
  }

  private int numberOf(Cell cell) {
    return lines.cell(cell.row(), cell.col());
  }
}
