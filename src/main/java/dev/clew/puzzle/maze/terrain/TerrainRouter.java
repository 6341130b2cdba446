package dev.clew.puzzle.maze.terrain;

import dev.clew.puzzle.Scene.Cell;
import dev.clew.puzzle.maze.astar.CornerPath;
import dev.clew.puzzle.maze.astar.ExactCosts;
import dev.clew.puzzle.maze.astar.Landmarks;
import dev.clew.puzzle.maze.grid.BitLines;
import dev.clew.puzzle.maze.grid.Trip;
import dev.clew.search.Search;
import dev.clew.search.budget.Budget;
import org.jspecify.annotations.Nullable;

/** The searches that go cell by cell over one map, and their landmarks. */
public final class TerrainRouter {
  private static final String RADIX = "radix-astar";
  private static final String BUCKETS = "bucket-astar+landmarks";

  /** A {@link BucketSearch} with all its landmarks, and two full tables. */
  private static final int BUCKET_BYTES_PER_CELL = 10 + (2 * Landmarks.MOST) + 8;

  public final Landmarks landmarks;

  private final ExactCosts costs;
  private final BitLines lines;
  private final Budget budget;
  private @Nullable TerrainSearch radix;
  private @Nullable BucketSearch buckets;

  public TerrainRouter(ExactCosts costs, BitLines lines, Budget budget) {
    this.costs = costs;
    this.lines = lines;
    this.budget = budget;
    landmarks = new Landmarks(costs, lines, budget);
  }

  /** Adds at most this many landmarks within these bytes, and tells whether it added any. */
  public boolean addLandmarks(int most, long mostBytes, Cell seed) {
    long bytes = Math.min(mostBytes, budget.bytesLeft() - landmarks.bytesEach() * 5 / 4);
    if (landmarks.size() == 0
        && BucketSearch.suits(costs.grid)
        && bytes >= (long) lines.size() * BUCKET_BYTES_PER_CELL) {
      buckets = new BucketSearch(costs, lines, landmarks.shift, budget);
    }
    long bytesEach = buckets == null ? landmarks.bytesEach() : landmarks.bytesEach() / 2;
    int count = (int) Math.min(most, bytes / bytesEach);
    if (count > 0) {
      landmarks.add(count, seed, buckets == null ? null : buckets.roomForTables(count));
    }
    return count > 0;
  }

  /** For a trip that has a solution. */
  public CornerPath solve(Trip trip, Search search) {
    if (buckets != null) {
      search.using(BUCKETS);
      return buckets.solve(trip, search);
    }
    search.using(landmarks.size() == 0 ? RADIX : RADIX + "+landmarks");
    if (radix == null) {
      radix = new TerrainSearch(costs, lines, budget);
    }
    return radix.solve(trip, landmarks, search);
  }
}
