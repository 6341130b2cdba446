package dev.clew.puzzle.maze;

import dev.clew.puzzle.maze.flood.Bands;
import dev.clew.puzzle.maze.flood.CorridorTree;
import dev.clew.puzzle.maze.flood.NearestGoalFlood;
import dev.clew.puzzle.maze.flood.TwoWayFlood;
import dev.clew.puzzle.maze.grid.OpenCells;
import dev.clew.puzzle.maze.grid.Trip;
import dev.clew.puzzle.maze.jump.DiagonalJumps;
import dev.clew.puzzle.maze.jump.StraightJumps;
import dev.clew.puzzle.maze.terrain.TerrainSearch;
import dev.clew.search.Outcome;
import dev.clew.search.Search;
import dev.clew.search.budget.Allowance;
import java.util.Optional;

/**
 * Picks the method for a maze. All are exact, so the choice bears only on speed. Jump point search
 * is the fastest where it suits, but scans some maps over and over; so it has an allowance of
 * steps, after which a method takes over whose time is at worst proportional to the cells.
 */
final class MazeStrategy {
  private static final String FLOOD = "two-way-flood";
  private static final String LABYRINTH = "corridor-tree";
  private static final String JUMPS = "jump-points";
  private static final String TERRAIN = "bucket-astar";

  /** A way with no more detours than this is flooded before another method could have begun. */
  private static final int FEW_DETOURS = 16;

  /** Ways through rooms and streets seldom take more, and there a flood is faster than jumping. */
  private static final int MANY_DETOURS = 128;

  /** Corridors with smaller rectangles, under four cells wide, are flooded faster. */
  private static final int LEAST_CELLS_PER_RECTANGLE = 4;

  /** Jumps pay by the corner and floods by the block; they break even near one corner a block. */
  private static final double FEW_CORNERS = 0.6;

  private static final int CELLS_PER_STRAIGHT_JUMP_STEP = 4;
  private static final int DIAGONAL_JUMP_STEPS_PER_CELL = 3;

  private final Trip trip;
  private final OpenCells blocks;
  private final Search search;

  MazeStrategy(Trip trip, Search search) {
    this.trip = trip;
    this.blocks = trip.grid().cells;
    this.search = search;
  }

  Outcome solve() {
    if (!trip.grid().isUniform()) {
      return overTerrain();
    }
    if (!trip.goals().isSingle()) {
      return trip.grid().diagonal ? overTerrain() : flood(trip, stepCost(), search);
    }
    return trip.grid().diagonal && blocks.hasOpenSquare() ? withDiagonals() : withStraightSteps();
  }

  /** The fewest straight steps. A diagonal step joins nothing that straight ones do not. */
  static Outcome flood(Trip trip, long stepCost, Search search) {
    search.using(FLOOD);
    return trip.goals().isSingle()
        ? new TwoWayFlood(trip, search).solve(stepCost)
        : new NearestGoalFlood(trip, search).solve(stepCost);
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
    Bands.Crossing bands = Bands.Crossing.of(blocks, search);
    if (bands.size() > trip.grid().size() / LEAST_CELLS_PER_RECTANGLE) {
      return Optional.empty();
    }
    search.using(LABYRINTH);
    return search
        .budget()
        .tryFor(Allowance.ANY_STEPS, () -> new CorridorTree(trip, bands, search).solve())
        .flatMap(moves -> moves.map(Outcome::optimal));
  }

  private Outcome withDiagonals() {
    return jump(trip.grid().size() * DIAGONAL_JUMP_STEPS_PER_CELL).orElseGet(this::overTerrain);
  }

  /** Empty, too, where there is no way: the flood that follows can say why. */
  private Optional<Outcome> jump(long steps) {
    search.using(JUMPS);
    return search
        .budget()
        .tryFor(
            steps,
            () ->
                (trip.grid().diagonal
                        ? new DiagonalJumps(trip, search)
                        : new StraightJumps(trip, search))
                    .solve())
        .filter(Outcome.Solved.class::isInstance);
  }

  /** The flood is quick, and either proves that there is no way or gives one to fall back on. */
  private Outcome overTerrain() {
    Outcome anyWay = flood(trip, 0, search);
    if (!(anyWay instanceof Outcome.Solved solved)) {
      return anyWay;
    }
    trip.offer(solved.moves(), search);
    search.using(TERRAIN);
    return new TerrainSearch(trip, search).solve();
  }
}
