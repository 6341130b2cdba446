package dev.clew.puzzle.maze;

import dev.clew.puzzle.Scene.Cell;
import dev.clew.puzzle.maze.astar.CornerPath;
import dev.clew.puzzle.maze.astar.ExactCosts;
import dev.clew.puzzle.maze.astar.Landmarks;
import dev.clew.puzzle.maze.grid.BitLines;
import dev.clew.puzzle.maze.grid.Grid;
import dev.clew.puzzle.maze.grid.Trip;
import dev.clew.puzzle.maze.jump.JumpSearch;
import dev.clew.puzzle.maze.terrain.BucketSearch;
import dev.clew.puzzle.maze.terrain.TerrainSearch;
import dev.clew.search.Outcome;
import dev.clew.search.Search;
import dev.clew.search.budget.Budget;
import org.jspecify.annotations.Nullable;

/** The A* searches over one map, with what they share. Each is made when a trip first needs it. */
final class GridRouter {
  private static final String JUMPS = "jump-points";
  private static final String TERRAIN = "radix-astar";
  private static final String BUCKETS = "bucket-astar+landmarks";

  /** A search that has taken one step for this many cells has cost more than a flood would. */
  private static final int CELLS_PER_STEP_BEFORE_FLOOD = 8;

  /** Jumps scan some maps over and over. Past this, a search cell by cell is the safer bet. */
  private static final int MOST_JUMP_STEPS_PER_CELL = 10;

  /** More than this miss the cache so often that they gain nothing. */
  private static final int MOST_LANDMARKS = 16;

  /** A {@link BucketSearch} with all its landmarks, and two full tables. */
  private static final int BUCKET_BYTES_PER_CELL = 10 + (2 * MOST_LANDMARKS) + 8;

  final Landmarks landmarks;

  private final Grid grid;
  private final Budget budget;
  private final ExactCosts costs;
  private final BitLines lines;
  private @Nullable JumpSearch jumps;
  private @Nullable TerrainSearch terrain;
  private @Nullable BucketSearch buckets;

  GridRouter(Grid grid, Budget budget) {
    this.grid = grid;
    this.budget = budget;
    costs = new ExactCosts(grid);
    lines = BitLines.rowsOf(grid.cells, budget);
    landmarks = new Landmarks(costs, lines, budget);
  }

  /** Adds at most this many landmarks within these bytes, and tells whether it added any. */
  boolean addLandmarks(int wanted, long bytes, Cell seed) {
    int most = Math.min(wanted, MOST_LANDMARKS - landmarks.size());
    if (landmarks.size() == 0
        && BucketSearch.suits(grid)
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

  /** The best way, or null where there is none. */
  @Nullable CornerPath route(Trip trip, Search search) {
    if (!grid.isUniform() || trip.goals().cells().size() > JumpSearch.MOST_GOALS) {
      return isSolvable(trip, search) ? cellByCell(trip, search) : null;
    }
    JumpSearch.Progress progress = beginJumps(trip, search);
    CornerPath way = progress.within(grid.size() / CELLS_PER_STEP_BEFORE_FLOOD);
    if (way != null || !isSolvable(trip, search)) {
      return way;
    }
    way = progress.within(grid.size() * MOST_JUMP_STEPS_PER_CELL);
    return way != null ? way : cellByCell(trip, search);
  }

  /**
   * The best way over cells of one cost. Null where jumps do not find it soon, or there is none.
   */
  @Nullable CornerPath fewJumps(Trip trip, Search search) {
    return beginJumps(trip, search).within(grid.size() / CELLS_PER_STEP_BEFORE_FLOOD);
  }

  /**
   * A flood is far quicker than A* at finding that there is no way, and gives one to fall back on.
   */
  private boolean isSolvable(Trip trip, Search search) {
    if (landmarks.join(trip)) {
      return true;
    }
    if (MazeStrategy.anyWay(trip, budget) instanceof Outcome.Solved anyWay) {
      trip.offer(anyWay.moves(), search);
      return true;
    }
    return false;
  }

  private JumpSearch.Progress beginJumps(Trip trip, Search search) {
    search.using(landmarks.size() == 0 ? JUMPS : JUMPS + "+landmarks");
    if (jumps == null) {
      jumps = new JumpSearch(costs, lines, budget);
    }
    return jumps.begin(trip, landmarks, search);
  }

  /** For a trip that has a solution. */
  CornerPath cellByCell(Trip trip, Search search) {
    if (buckets != null) {
      search.using(BUCKETS);
      return buckets.solve(trip, search);
    }
    search.using(landmarks.size() == 0 ? TERRAIN : TERRAIN + "+landmarks");
    if (terrain == null) {
      terrain = new TerrainSearch(costs, lines, budget);
    }
    return terrain.solve(trip, landmarks, search);
  }
}
