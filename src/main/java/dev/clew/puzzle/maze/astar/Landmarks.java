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
 * Distances between all cells and a few (Goldberg and Harrelson's ALT). By the triangle inequality,
 * the difference of two cells' distances is a lower bound on the way between them. Unlike the
 * straight-line distance, that bound knows about walls and terrain.
 */
public final class Landmarks {
  /** What a table holds for a cell that is not joined to its landmark. */
  public static final int FAR = DistanceSweep.FAR;

  /** A new landmark is chosen among about this many cells. */
  private static final int CANDIDATES = 4096;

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

  /** A cell that could be a landmark, and how far it is from those that are. */
  private static final class Candidate {
    final int cell;
    int nearest = DistanceSweep.FAR;
    int furthest;

    Candidate(int cell) {
      this.cell = cell;
    }
  }

  /** It numbers the cells. */
  final BitLines lines;

  /** How many low bits of {@link ExactCosts} the tables lack. */
  public final int shift;

  private final ExactCosts costs;
  private final Budget budget;
  private final List<int[]> tables = new ArrayList<>();
  private List<Candidate> candidates = List.of();
  private int count;

  /** The next landmark. */
  private int remotest;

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
    int kept = copier == null ? more : 1 - tables.size();
    budget.reserve(kept * bytesEach());
    long bytesLeft = budget.bytesLeft();
    DistanceSweep sweep = new DistanceSweep(costs, lines, budget);
    int[] lent = copier == null ? new int[0] : budget.newInts(lines.size());
    for (int added = 0; added < more; added++) {
      int[] table = added < kept ? new int[lines.size()] : lent;
      if (count == 0) {
        sweep.measure(numberOf(seed), false, table);
        candidates = candidatesIn(table);
        remotest = remotestAfter(table);
        // The seed is no landmark, so its distances are forgotten.
        candidates = candidatesIn(table);
      }
      // Diagonal steps over terrain make a way differ from its reverse, so both kinds are of use.
      boolean outward = copier != null && costs.grid.diagonal && count % OUTWARD_ONE_IN == 1;
      sweep.measure(remotest, outward, table);
      remotest = remotestAfter(table);
      if (added < kept) {
        tables.add(table);
      }
      if (copier != null) {
        copier.copy(table, outward);
      }
      count++;
    }
    budget.release(bytesLeft - budget.bytesLeft());
  }

  private static List<Candidate> candidatesIn(int[] table) {
    List<Candidate> reached = new ArrayList<>();
    for (int cell = 0; cell < table.length; cell++) {
      if (table[cell] < DistanceSweep.FAR) {
        reached.add(new Candidate(cell));
        cell += table.length / CANDIDATES;
      }
    }
    return reached;
  }

  /**
   * A good landmark is far from its nearest fellow, and on the map's rim: far from the furthest.
   */
  private int remotestAfter(int[] newest) {
    int best = 0;
    double bestScore = -1;
    for (Candidate candidate : candidates) {
      candidate.nearest = Math.min(candidate.nearest, newest[candidate.cell]);
      candidate.furthest = Math.max(candidate.furthest, newest[candidate.cell]);
      double score = (double) candidate.nearest * candidate.furthest * candidate.furthest;
      if (score > bestScore) {
        bestScore = score;
        best = candidate.cell;
      }
    }
    budget.spend(candidates.size());
    return best;
  }

  /** True proves that the trip has a solution. False proves nothing. */
  public boolean join(Trip trip) {
    return !tables.isEmpty()
        && reaches(trip.start())
        && trip.goals().cells().stream().anyMatch(this::reaches);
  }

  private boolean reaches(Cell cell) {
    return tables.get(0)[numberOf(cell)] < DistanceSweep.FAR;
  }

  /** A bound from each landmark. Those that are highest at the trip's start come first. */
  List<Bound> boundsFor(Trip trip) {
    int start = numberOf(trip.start());
    List<Bound> bounds = new ArrayList<>();
    for (int[] table : tables) {
      int nearest = DistanceSweep.FAR;
      int furthest = 0;
      for (Cell goal : trip.goals().cells()) {
        nearest = Math.min(nearest, table[numberOf(goal)]);
        furthest = Math.max(furthest, table[numberOf(goal)]);
      }
      budget.spend(trip.goals().cells().size());
      // Over terrain the way back differs, so a table bounds only ways that lead toward it.
      boolean toward = !costs.grid.isUniform() || table[start] > furthest;
      bounds.add(toward ? new Bound(table, 1, -furthest) : new Bound(table, -1, nearest));
    }
    bounds.sort((one, other) -> Integer.compare(other.at(start), one.at(start)));
    return bounds;
  }

  private int numberOf(Cell cell) {
    return lines.cell(cell.row(), cell.col());
  }
}
