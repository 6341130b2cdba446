package dev.clew.puzzle.maze;

import dev.clew.puzzle.Field;
import dev.clew.puzzle.Puzzle;
import dev.clew.puzzle.maze.astar.CornerPath;
import dev.clew.puzzle.maze.grid.Grid;
import dev.clew.puzzle.maze.grid.Trip;
import dev.clew.puzzle.maze.read.MazeLayout;
import dev.clew.puzzle.maze.read.MazeReader;
import dev.clew.search.Search;
import dev.clew.search.budget.Budget;
import org.jspecify.annotations.Nullable;

/**
 * A maze that many queries are asked of. It keeps its searches from one query to the next, and
 * prepares the map further for as long as the queries that are left should repay that.
 *
 * <p>It judges by the budget's steps and never by the clock, so one request always gives the same
 * moves. Every method is exact, so the choices bear only on speed.
 */
public final class PreparedMaze {
  /** Queries are measured in rounds of this many. */
  private static final int ROUND = 4;

  private final MazeLayout layout;
  private final Grid grid;
  private final Budget budget;

  private @Nullable GridRouter router;
  private boolean discarded;
  private long bytesHeld;

  /** Whether queries go to the router. With straight steps alone a flood is often faster. */
  private boolean routing;

  // The queries since the method last changed, the budget's steps before them, and what the router
  // has expanded for them.
  private int measured;
  private long stepsBefore;
  private long expansions;

  // What each method took when it was last used.
  private double stepsPerFlood = Double.POSITIVE_INFINITY;
  private double stepsPerRoute = Double.POSITIVE_INFINITY;

  private PreparedMaze(MazeLayout layout, Budget budget) {
    this.layout = layout;
    this.grid = layout.grid();
    this.budget = budget;
    stepsBefore = budget.stepsUsed();
    routing = !MazeStrategy.suitsFlood(grid);
  }

  /** Checks the {@code puzzle} of a request that has {@code queries}. */
  public static PreparedMaze read(Field puzzle, Budget budget) {
    return new PreparedMaze(MazeReader.read(puzzle, budget), budget);
  }

  /** The map with one query's start and goals. It throws {@link InvalidInput} at a mistake. */
  public Puzzle puzzleFor(Field query) {
    return layout.place(query, Maze::new);
  }

  /**
   * An optimal solution, from whatever the queries so far have made it worth preparing. What is
   * prepared stays reserved, so this must not be called within {@link Budget#scoped}.
   *
   * @param puzzle from {@link #puzzleFor}
   * @param queriesLeft this one included
   * @return null where the puzzle is to be solved alone, as one with no solution is
   */
  public @Nullable PreparedPath route(Puzzle puzzle, int queriesLeft, Search search) {
    if (discarded || !(puzzle instanceof Maze maze)) {
      return null;
    }
    long bytesBefore = budget.bytesLeft();
    try {
      if (measured > 0 && measured % ROUND == 0) {
        reconsider(maze.trip, queriesLeft);
      }
      measured++;
      if (!routing) {
        return null;
      }
      CornerPath way = router().route(maze.trip, search);
      expansions += search.expanded();
      return way == null ? null : new PreparedPath(maze.trip, way, budget);
    } finally {
      bytesHeld += bytesBefore - budget.bytesLeft();
    }
  }

  private void reconsider(Trip trip, int queriesLeft) {
    double stepsPerQuery = (double) (budget.stepsUsed() - stepsBefore) / measured;
    if (routing) {
      stepsPerRoute = stepsPerQuery;
    } else {
      stepsPerFlood = stepsPerQuery;
    }
    // Preparing can save a router its expansions. Its scans are few, or are not repeated anyway.
    double savable =
        routing ? (double) expansions * router().stepsPerExpansion() / measured : stepsPerQuery;
    // Landmarks leave a quarter of the memory for searches and answers.
    long bytes = budget.bytesLeft() - (budget.bytesLeft() + bytesHeld) / 4;
    boolean prepared = router().prepareFurther(savable * queriesLeft, bytes, trip.start());
    boolean route = prepared || stepsPerRoute <= stepsPerFlood;
    if (prepared || route != routing) {
      routing = route;
      measured = 0;
      expansions = 0;
      stepsBefore = budget.stepsUsed();
    }
  }

  private GridRouter router() {
    if (router == null) {
      router = new GridRouter(grid, budget);
    }
    return router;
  }

  /** Gives back the memory of what was prepared, and prepares no more. False if there was none. */
  public boolean discardPreparation() {
    boolean heldAny = !discarded;
    discarded = true;
    router = null;
    budget.release(bytesHeld);
    bytesHeld = 0;
    return heldAny;
  }

  /**
   * A solution that writes out its single moves only when it is asked to. The caller counts the
   * memory of what it keeps.
   */
  public record PreparedPath(Trip trip, CornerPath way, Budget budget) {
    public int length() {
      return way.length();
    }

    public double cost() {
      if (!trip.grid().isUniform()) {
        return trip.costOf(moves()).value();
      }
      long each = trip.grid().costs.leastCost();
      return new Trip.Cost(each * (way.length() - way.diagonals()), each * way.diagonals()).value();
    }

    public int[] corners() {
      return way.cells();
    }

    public int[] moves() {
      return budget.scoped(() -> way.moves(budget));
    }
  }
}
