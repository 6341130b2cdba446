package dev.clew.puzzle.maze;

import dev.clew.puzzle.maze.astar.CornerPath;
import dev.clew.puzzle.maze.flood.Bands;
import dev.clew.puzzle.maze.flood.CorridorTree;
import dev.clew.puzzle.maze.flood.NearestGoalFlood;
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
  static final String TREE = "corridor-tree";
  private static final String FLOOD = "two-way-flood";

  /** A way with no more detours than this is flooded before another method could have begun. */
  private static final int FEW_DETOURS = 16;

  /** Corridors with smaller rectangles, under four cells wide, are flooded faster. */
  private static final int LEAST_CELLS_PER_RECTANGLE = 4;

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
    if (outcome.isEmpty()) {
      outcome = throughWideCorridors();
    }
    return outcome.isPresent() ? outcome.get() : flood.solve(stepCost);
  }

  private Optional<Outcome> throughWideCorridors() {
    Bands.Crossing bands = Bands.Crossing.of(grid.cells, budget);
    if (bands.size() > grid.size() / LEAST_CELLS_PER_RECTANGLE) {
      return Optional.empty();
    }
    return attempt(
        () -> {
          CorridorTree tree = CorridorTree.around(trip.start(), grid.cells, bands, search);
          if (tree == null) {
            return null;
          }
          CornerPath way = tree.between(trip.start(), trip.goals().first());
          search.using(way == null ? FLOOD : TREE);
          return way;
        });
  }

  /** Jump points can need more memory than a search cell by cell, which then takes over. */
  private Outcome byAStar() {
    if (grid.isUniform()) {
      Optional<Outcome> jumped = attempt(() -> new GridRouter(grid, budget).route(trip, search));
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
  private Optional<Outcome> attempt(Supplier<@Nullable CornerPath> method) {
    Optional<Optional<CornerPath>> way =
        budget.tryFor(Allowance.ANY_STEPS, () -> Optional.ofNullable(method.get()));
    return way.isPresent() && way.get().isPresent()
        ? Optional.of(Outcome.optimal(way.get().get().moves(budget)))
        : Optional.empty();
  }
}
