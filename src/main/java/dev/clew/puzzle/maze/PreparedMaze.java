package dev.clew.puzzle.maze;

import dev.clew.puzzle.Field;
import dev.clew.puzzle.Puzzle;
import dev.clew.puzzle.QueryMap;
import dev.clew.puzzle.maze.astar.CornerPath;
import dev.clew.puzzle.maze.astar.Landmarks;
import dev.clew.puzzle.maze.flood.Bands;
import dev.clew.puzzle.maze.flood.CorridorTree;
import dev.clew.puzzle.maze.grid.Grid;
import dev.clew.puzzle.maze.grid.Trip;
import dev.clew.puzzle.maze.jump.JumpSearch;
import dev.clew.puzzle.maze.read.MazeLayout;
import dev.clew.puzzle.maze.read.MazeReader;
import dev.clew.puzzle.maze.terrain.TerrainSearch;
import dev.clew.search.Search;
import dev.clew.search.budget.Budget;
import org.jspecify.annotations.Nullable;

/**
 * A maze that many queries are asked of. It keeps its searches from one query to the next, and adds
 * {@link Landmarks} for as long as the queries that are left should repay them.
 *
 * <p>It judges by the budget's steps and never by the clock, so one request always gives the same
 * moves. Every method is exact, so the choices bear only on speed.
 */
public final class PreparedMaze implements QueryMap {
  /** Queries are measured in rounds of this many. */
  private static final int ROUND = 8;

  /** Landmarks are added in batches, between which their effect is measured. */
  private static final int SMALLEST_BATCH = 4;

  /** A batch is added if the queries left would otherwise take this many times its cost. */
  private static final int REPAYMENT = 4;

  private final MazeLayout layout;
  private final Grid grid;
  private final Budget budget;

  private @Nullable GridRouter router;
  private @Nullable CorridorTree tree;
  private boolean mayBeTree;
  private boolean discarded;
  private long bytesHeld;

  /** Whether queries go to the router. With straight steps alone a flood is often faster. */
  private boolean routing;

  // The queries since the method last changed, the budget's steps before them, and what the router
  // has expanded for them.
  private int measured;
  private long stepsBefore;
  private long expansions;

  private double stepsPerFlood = Double.POSITIVE_INFINITY;

  private PreparedMaze(MazeLayout layout, Budget budget) {
    this.layout = layout;
    this.grid = layout.grid();
    this.budget = budget;
    stepsBefore = budget.stepsUsed();
    mayBeTree = MazeStrategy.suitsFlood(grid);
    routing = !mayBeTree;
  }

  /** Checks the {@code puzzle} of a request that has {@code queries}. */
  public static QueryMap read(Field puzzle, Budget budget) {
    return new PreparedMaze(MazeReader.read(puzzle, budget), budget);
  }

  @Override
  public Puzzle puzzleFor(Field query) {
    return layout.place(query, Maze::new);
  }

  @Override
  public @Nullable QueryPath route(Puzzle puzzle, int queriesLeft, Search search) {
    if (discarded || !(puzzle instanceof Maze maze)) {
      return null;
    }
    long bytesBefore = budget.bytesLeft();
    try {
      if (measured > 0 && measured % ROUND == 0) {
        reconsider(maze.trip, queriesLeft, search);
      }
      measured++;
      CornerPath way = null;
      if (tree != null && maze.trip.goals().isSingle()) {
        search.using(MazeStrategy.TREE);
        way = tree.between(maze.trip.start(), maze.trip.goals().first());
      }
      if (way == null && routing) {
        way = router().route(maze.trip, search);
        expansions += search.expanded();
      }
      return way == null ? null : new PreparedPath(maze.trip, way, budget);
    } finally {
      bytesHeld += bytesBefore - budget.bytesLeft();
    }
  }

  private void reconsider(Trip trip, int queriesLeft, Search search) {
    // A router is judged by its expansions, as the scans that it also pays for are not repeated.
    int stepsEach = grid.isUniform() ? JumpSearch.STEPS_PER_POINT : TerrainSearch.STEPS_PER_CELL;
    double stepsPerQuery =
        (double) (routing ? expansions * stepsEach : budget.stepsUsed() - stepsBefore) / measured;
    double stepsLeft = stepsPerQuery * queriesLeft;
    if (!routing) {
      stepsPerFlood = stepsPerQuery;
    }
    boolean planted = plantTree(trip, stepsLeft, search);
    boolean added = !planted && addLandmarks(trip, stepsLeft);
    if (planted || added || stepsPerQuery > stepsPerFlood) {
      routing = added;
      measured = 0;
      expansions = 0;
      stepsBefore = budget.stepsUsed();
    }
  }

  /** Looks once for corridors with no loops, in which a query needs no search. */
  private boolean plantTree(Trip trip, double stepsLeft, Search search) {
    if (mayBeTree && stepsLeft > (double) grid.size()) {
      mayBeTree = false;
      tree =
          CorridorTree.around(
              trip.start(), grid.cells, Bands.Crossing.of(grid.cells, budget), search);
      return tree != null;
    }
    return false;
  }

  /** Adds as many as should pay. A quarter of the memory is left for searches and answers. */
  private boolean addLandmarks(Trip trip, double stepsLeft) {
    double repaid = stepsLeft / (REPAYMENT * Landmarks.stepsEach(grid));
    if (repaid < SMALLEST_BATCH) {
      return false;
    }
    Landmarks landmarks = router().landmarks;
    long spare = Math.max(landmarks.bytesEach() * 5 / 4, (budget.bytesLeft() + bytesHeld) / 4);
    return router().addLandmarks((int) repaid, budget.bytesLeft() - spare, trip.start());
  }

  private GridRouter router() {
    if (router == null) {
      router = new GridRouter(grid, budget);
    }
    return router;
  }

  @Override
  public boolean discardPreparation() {
    boolean heldAny = !discarded;
    discarded = true;
    router = null;
    tree = null;
    budget.release(bytesHeld);
    bytesHeld = 0;
    return heldAny;
  }

  private record PreparedPath(Trip trip, CornerPath way, Budget budget) implements QueryPath {
    @Override
    public int length() {
      return way.length();
    }

    @Override
    public double cost() {
      if (!trip.grid().isUniform()) {
        return trip.costOf(moves()).value();
      }
      long each = trip.grid().costs.leastCost();
      return new Trip.Cost(each * (way.length() - way.diagonals()), each * way.diagonals()).value();
    }

    @Override
    public int[] corners() {
      return way.cells();
    }

    @Override
    public int[] moves() {
      return budget.scoped(() -> way.moves(budget));
    }
  }
}
