package dev.clew.puzzle.maze;

import dev.clew.puzzle.maze.astar.CornerPath;
import dev.clew.puzzle.maze.flood.Bands;
import dev.clew.puzzle.maze.flood.CorridorTree;
import dev.clew.puzzle.maze.flood.Lattice;
import dev.clew.puzzle.maze.flood.NearestGoalFlood;
import dev.clew.puzzle.maze.flood.RoomSearch;
import dev.clew.puzzle.maze.flood.TwoWayFlood;
import dev.clew.puzzle.maze.grid.Grid;
import dev.clew.puzzle.maze.grid.Trip;
import dev.clew.search.Outcome;
import dev.clew.search.Search;
import dev.clew.search.budget.Allowance;
import dev.clew.search.budget.Budget;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Picks the method for one trip through a maze. All are exact, so the choice bears only on speed.
 */
public final class MazeStrategy {
  private static final String TREE = "corridor-tree";
  private static final String ROOMS = "room-bfs";
  private static final String FLOOD = "two-way-flood";

  /** A way with no more detours than this is flooded before another method could have begun. */
  private static final int FEW_DETOURS = 16;

  /** So is any way through a map of no more cells than this. */
  private static final int SMALL_MAP = 64 * 64;

  /** Corridors with smaller rectangles, under four cells wide, are flooded faster. */
  private static final int LEAST_CELLS_FOR_TREE = 4;

  /** So are corridors with loops, unless they are about twelve cells wide. */
  private static final int LEAST_CELLS_FOR_JUMPS = 32;

  private final Trip trip;
  private final Grid grid;
  private final Search search;
  private final Budget budget;

  public MazeStrategy(Trip trip, Search search) {
    this.trip = trip;
    this.grid = trip.grid();
    this.search = search;
    this.budget = search.budget();
  }

  /** Whether every step is straight and costs the same. A diagonal needs two by two open cells. */
  static boolean suitsFlood(Grid grid) {
    return grid.isUniform() && !(grid.diagonal && grid.cells.hasOpenSquare());
  }

  /** A way of straight steps, or the proof that there is no way: a diagonal joins nothing more. */
  static Outcome anyWay(Trip trip, Budget budget) {
    return budget.scoped(() -> flood(trip, 0, new Search(budget)));
  }

  private static Outcome flood(Trip trip, long stepCost, Search search) {
    search.using(FLOOD);
    return trip.goals().isSingle()
        ? new TwoWayFlood(trip, search).solve(stepCost)
        : new NearestGoalFlood(trip, search).solve(stepCost);
  }

  public Outcome solve() {
    if (!suitsFlood(grid)) {
      return byAStar();
    }
    long stepCost = grid.costs.leastCost() * grid.metric.straight();
    if (!trip.goals().isSingle()) {
      return flood(trip, stepCost, search);
    }
    search.using(FLOOD);
    TwoWayFlood flood = new TwoWayFlood(trip, search);
    Optional<Outcome> outcome = flood.solveWithin(FEW_DETOURS, stepCost);
    if (outcome.isEmpty() && grid.size() > SMALL_MAP) {
      outcome = throughCorridors();
    }
    if (outcome.isPresent()) {
      return outcome.get();
    }
    search.using(FLOOD);
    return flood.solve(stepCost);
  }

  /** None of these methods may flood, as the paused flood still needs this thread's planes. */
  private Optional<Outcome> throughCorridors() {
    Bands.Crossing bands = Bands.Crossing.of(grid.cells, budget);
    long cellsPerRectangle = grid.size() / bands.size();
    Optional<Outcome> outcome = attempt(() -> throughRoomsOrTree(bands, cellsPerRectangle));
    return outcome.isEmpty() && cellsPerRectangle >= LEAST_CELLS_FOR_JUMPS
        ? attempt(() -> movesOf(new GridRouter(grid, budget).fewJumps(trip, search)))
        : outcome;
  }

  private int @Nullable [] throughRoomsOrTree(Bands.Crossing bands, long cellsPerRectangle) {
    Lattice lattice = Lattice.of(grid.cells, bands, budget);
    if (lattice != null) {
      search.using(ROOMS);
      return RoomSearch.solve(trip, lattice, search);
    }
    if (cellsPerRectangle < LEAST_CELLS_FOR_TREE) {
      return null;
    }
    search.using(TREE);
    return movesOf(CorridorTree.solve(trip, bands, search));
  }

  private int @Nullable [] movesOf(@Nullable CornerPath way) {
    return way == null ? null : way.moves(budget);
  }

  /** Jump points can need more memory than a search cell by cell, which then takes over. */
  private Outcome byAStar() {
    if (grid.isUniform()) {
      Optional<Outcome> jumped =
          attempt(() -> movesOf(new GridRouter(grid, budget).route(trip, search)));
      if (jumped.isPresent()) {
        return jumped.get();
      }
    }
    Outcome anyWay = budget.scoped(() -> flood(trip, 0, search));
    if (!(anyWay instanceof Outcome.Solved fallback)) {
      return anyWay;
    }
    trip.offer(fallback.moves(), search);
    return Outcome.optimal(
        budget.scoped(() -> new GridRouter(grid, budget).cellByCell(trip, search)).moves(budget));
  }

  /** Empty where the method found no way or ran out of memory. Neither proves anything. */
  private Optional<Outcome> attempt(Supplier<int @Nullable []> method) {
    Optional<Optional<int[]>> way =
        budget.tryFor(Allowance.ANY_STEPS, () -> Optional.ofNullable(method.get()));
    if (way.isEmpty() || way.get().isEmpty()) {
      return Optional.empty();
    }
    int[] moves = way.get().get();
    // The try gave back all its memory, but the moves live on.
    budget.reserve((long) Integer.BYTES * moves.length);
    return Optional.of(Outcome.optimal(moves));
  }
}
