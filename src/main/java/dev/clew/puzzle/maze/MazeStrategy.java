package dev.clew.puzzle.maze;

import dev.clew.puzzle.maze.astar.Corners;
import dev.clew.puzzle.maze.flood.Bands;
import dev.clew.puzzle.maze.flood.CorridorTree;
import dev.clew.puzzle.maze.flood.NearestGoalFlood;
import dev.clew.puzzle.maze.flood.TwoWayFlood;
import dev.clew.puzzle.maze.grid.Grid;
import dev.clew.puzzle.maze.grid.OpenCells;
import dev.clew.puzzle.maze.grid.Trip;
import dev.clew.search.Outcome;
import dev.clew.search.Search;
import dev.clew.search.budget.Allowance;
import dev.clew.search.budget.Budget;
import java.util.Optional;

/**
 * Picks the method for a maze. All are exact, so the choice bears only on speed. Jump point search
 * is the fastest where it suits, but scans some maps over and over; so it has an allowance of
 * steps, after which a method takes over whose time is at worst proportional to the cells.
 */
final class MazeStrategy {
  private static final String FLOOD = "two-way-flood";
  static final String TREE = "corridor-tree";

  /** A way with no more detours than this is flooded before another method could have begun. */
  private static final int FEW_DETOURS = 16;

  /** Ways through rooms and streets seldom take more, and there a flood is faster than jumping. */
  private static final int MANY_DETOURS = 128;

  /** Corridors with smaller rectangles, under four cells wide, are flooded faster. */
  private static final int LEAST_CELLS_PER_RECTANGLE = 4;

  /** Jumps pay by the corner and floods by the block; they break even near one corner a block. */
  private static final double FEW_CORNERS = 0.6;

  private static final int CELLS_PER_STRAIGHT_JUMP_STEP = 4;

  private final Trip trip;
  private final OpenCells blocks;
  private final Search search;

  MazeStrategy(Trip trip, Search search) {
    this.trip = trip;
    this.blocks = trip.grid().cells;
    this.search = search;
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

  Outcome solve() {
    if (!suitsFlood(trip.grid())) {
      return byAStar();
    }
    return trip.goals().isSingle() ? withStraightSteps() : flood(trip, stepCost(), search);
  }

  private long stepCost() {
    return trip.grid().costs.leastCost() * trip.grid().metric.straight();
  }

  private Outcome withStraightSteps() {
    long stepCost = stepCost();
    search.using(FLOOD);
    TwoWayFlood flood = new TwoWayFlood(trip, search);
    Optional<Outcome> outcome = flood.solveWithin(FEW_DETOURS, stepCost);
    if (outcome.isEmpty()) {
      outcome = asLabyrinth();
    }
    if (outcome.isEmpty()) {
      search.using(FLOOD);
      outcome = flood.solveWithin(MANY_DETOURS, stepCost);
    }
    if (outcome.isEmpty() && !trip.grid().diagonal && blocks.cornersPerBlock() < FEW_CORNERS) {
      outcome = jump(trip.grid().size() / CELLS_PER_STRAIGHT_JUMP_STEP);
    }
    if (outcome.isPresent()) {
      return outcome.get();
    }
    search.using(FLOOD);
    return flood.solve(stepCost);
  }

  private Optional<Outcome> asLabyrinth() {
    Bands.Crossing bands = Bands.Crossing.of(blocks, search.budget());
    if (bands.size() > trip.grid().size() / LEAST_CELLS_PER_RECTANGLE) {
      return Optional.empty();
    }
    search.using(TREE);
    return search
        .budget()
        .tryFor(
            Allowance.ANY_STEPS,
            () ->
                Optional.ofNullable(CorridorTree.around(trip.start(), blocks, bands, search))
                    .map(tree -> tree.between(trip.start(), trip.goals().first())))
        .flatMap(way -> way.map(this::solved));
  }

  private Optional<Outcome> jump(long steps) {
    Budget budget = search.budget();
    return budget
        .tryFor(
            Allowance.ANY_STEPS,
            () ->
                Optional.ofNullable(
                    new GridRouter(trip.grid(), budget).beginJumps(trip, search).within(steps)))
        .flatMap(way -> way.map(this::solved));
  }

  /** Jump points can need more memory than a search cell by cell, which then takes over. */
  private Outcome byAStar() {
    Budget budget = search.budget();
    if (trip.grid().isUniform()) {
      Optional<Corners> way =
          budget
              .tryFor(
                  Allowance.ANY_STEPS,
                  () ->
                      Optional.ofNullable(new GridRouter(trip.grid(), budget).route(trip, search)))
              .flatMap(found -> found);
      if (way.isPresent()) {
        return solved(way.get());
      }
    }
    Outcome anyWay = budget.scoped(() -> flood(trip, 0, search));
    if (!(anyWay instanceof Outcome.Solved fallback)) {
      return anyWay;
    }
    trip.offer(fallback.moves(), search);
    return solved(new GridRouter(trip.grid(), budget).cellByCell(trip, search));
  }

  private Outcome solved(Corners way) {
    return Outcome.optimal(way.moves(search.budget()));
  }
}
