package dev.clew.puzzle.maze;

import dev.clew.puzzle.Scene.Cell;
import dev.clew.puzzle.maze.astar.CornerPath;
import dev.clew.puzzle.maze.astar.ExactCosts;
import dev.clew.puzzle.maze.astar.Landmarks;
import dev.clew.puzzle.maze.grid.BitLines;
import dev.clew.puzzle.maze.grid.Grid;
import dev.clew.puzzle.maze.grid.Trip;
import dev.clew.puzzle.maze.jump.JumpSearch;
import dev.clew.puzzle.maze.subgoal.HierarchySearch;
import dev.clew.puzzle.maze.terrain.TerrainRouter;
import dev.clew.puzzle.maze.terrain.TerrainSearch;
import dev.clew.search.Outcome;
import dev.clew.search.Search;
import dev.clew.search.budget.Budget;
import org.jspecify.annotations.Nullable;

/** The A* searches over one map, with what they share. Each is made when it is first needed. */
final class GridRouter {
  private static final String JUMPS = "jump-points";
  private static final String SUBGOALS = "subgoal-hierarchy";

  /** A search that has taken one step for this many cells has cost more than a flood would. */
  private static final int CELLS_PER_STEP_BEFORE_FLOOD = 8;

  /** Jumps scan some maps over and over. Past this, a search cell by cell is the safer bet. */
  private static final int MOST_JUMP_STEPS_PER_CELL = 10;

  /** Landmarks are added if the queries that are left would take this many times their cost. */
  private static final int REPAYMENT = 4;

  /** Landmarks are added in batches, between which their effect is measured. */
  private static final int SMALLEST_BATCH = 4;

  private final Grid grid;
  private final Budget budget;
  private final ExactCosts costs;
  private final BitLines lines;
  private final TerrainRouter terrain;
  private @Nullable JumpSearch jumps;
  private @Nullable HierarchySearch hierarchy;

  /** The steps that building the hierarchy should take, once they have been estimated. */
  private long hierarchySteps;

  GridRouter(Grid grid, Budget budget) {
    this.grid = grid;
    this.budget = budget;
    costs = new ExactCosts(grid);
    lines = BitLines.rowsOf(grid.cells, budget);
    terrain = new TerrainRouter(costs, lines, budget);
  }

  /** About how many steps {@link #route} takes for each state that it expands. */
  int stepsPerExpansion() {
    if (!grid.isUniform()) {
      return TerrainSearch.STEPS_PER_CELL;
    }
    return hierarchy == null ? JumpSearch.STEPS_PER_POINT : HierarchySearch.STEPS_PER_NODE;
  }

  /**
   * Prepares the map a stage further if that should pay, and tells whether it did.
   *
   * @param stepsLeft what the queries that are left would take as it is
   * @param bytes the most that landmarks may take
   */
  boolean prepareFurther(double stepsLeft, long bytes, Cell seed) {
    if (!grid.isUniform()) {
      int wanted = landmarksFor(stepsLeft, Landmarks.stepsEach(grid), terrain.landmarks.size());
      return wanted > 0 && terrain.addLandmarks(wanted, bytes, seed);
    }
    if (hierarchy == null) {
      return buildHierarchy((long) (stepsLeft / 2));
    }
    return hierarchy.addLandmarks(
        landmarksFor(stepsLeft, hierarchy.stepsPerLandmark(), hierarchy.landmarks()), bytes);
  }

  private static int landmarksFor(double stepsLeft, long stepsEach, int present) {
    int repaid = (int) (stepsLeft / (REPAYMENT * stepsEach));
    return repaid < SMALLEST_BATCH ? 0 : Math.min(repaid, Landmarks.MOST - present);
  }

  /**
   * Corners that face each other across open ground make far more edges than the estimate allows
   * for. So the build is given up past these steps, and is not tried again.
   */
  private boolean buildHierarchy(long mostSteps) {
    if (hierarchySteps == 0) {
      hierarchySteps = (long) lines.corners() * HierarchySearch.STEPS_PER_SUBGOAL + 2 * grid.size();
    }
    if (hierarchySteps > mostSteps) {
      return false;
    }
    hierarchySteps = Long.MAX_VALUE;
    hierarchy =
        budget.tryToKeep(mostSteps, () -> new HierarchySearch(costs, lines, budget)).orElse(null);
    return hierarchy != null;
  }

  /** The best way, or null where there is none. */
  @Nullable CornerPath route(Trip trip, Search search) {
    if (hierarchy != null) {
      search.using(hierarchy.landmarks() == 0 ? SUBGOALS : SUBGOALS + "+landmarks");
      return hierarchy.solve(trip, search);
    }
    if (!grid.isUniform() || trip.goals().cells().size() > JumpSearch.MOST_GOALS) {
      return isSolvable(trip, search) ? cellByCell(trip, search) : null;
    }
    JumpSearch.TripSearch jumping = beginJumps(trip, search);
    CornerPath way = jumping.within(grid.size() / CELLS_PER_STEP_BEFORE_FLOOD);
    if (way != null || !isSolvable(trip, search)) {
      return way;
    }
    way = jumping.within(grid.size() * MOST_JUMP_STEPS_PER_CELL);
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
    if (terrain.landmarks.join(trip)) {
      return true;
    }
    if (MazeStrategy.anyWay(trip, budget) instanceof Outcome.Solved anyWay) {
      trip.offer(anyWay.moves(), search);
      return true;
    }
    return false;
  }

  private JumpSearch.TripSearch beginJumps(Trip trip, Search search) {
    search.using(JUMPS);
    if (jumps == null) {
      jumps = new JumpSearch(costs, lines, budget);
    }
    return jumps.begin(trip, search);
  }

  /** For a trip that has a solution. */
  CornerPath cellByCell(Trip trip, Search search) {
    return terrain.solve(trip, search);
  }
}
