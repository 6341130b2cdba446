package dev.clew.puzzle.maze;

import dev.clew.puzzle.maze.astar.CornerPath;
import dev.clew.puzzle.maze.astar.ExactCosts;
import dev.clew.puzzle.maze.astar.Landmarks;
import dev.clew.puzzle.maze.grid.BitLines;
import dev.clew.puzzle.maze.grid.Grid;
import dev.clew.puzzle.maze.grid.Trip;
import dev.clew.puzzle.maze.jump.JumpSearch;
import dev.clew.puzzle.maze.terrain.TerrainSearch;
import dev.clew.search.Outcome;
import dev.clew.search.Search;
import dev.clew.search.budget.Budget;
import org.jspecify.annotations.Nullable;

/** The A* searches over one map, with what they share. Each is made when a trip first needs it. */
final class GridRouter {
  private static final String JUMPS = "jump-points";
  private static final String TERRAIN = "radix-astar";

  /** A search that has taken one step for this many cells has cost more than a flood would. */
  private static final int CELLS_PER_STEP_BEFORE_FLOOD = 8;

  /** Jumps scan some maps over and over. Past this, a search cell by cell is the safer bet. */
  private static final int MOST_JUMP_STEPS_PER_CELL = 10;

  final Landmarks landmarks;

  private final Grid grid;
  private final Budget budget;
  private final ExactCosts costs;
  private final BitLines lines;
  private @Nullable JumpSearch jumps;
  private @Nullable TerrainSearch terrain;

  GridRouter(Grid grid, Budget budget) {
    this.grid = grid;
    this.budget = budget;
    costs = new ExactCosts(grid);
    lines = BitLines.rowsOf(grid.cells, budget);
    landmarks = new Landmarks(costs, lines, budget);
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
    search.using(landmarks.size() == 0 ? TERRAIN : TERRAIN + "+landmarks");
    if (terrain == null) {
      terrain = new TerrainSearch(costs, lines, budget);
    }
    return terrain.solve(trip, landmarks, search);
  }
}
