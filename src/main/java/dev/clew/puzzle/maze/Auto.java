package dev.clew.puzzle.maze;

import dev.clew.search.Outcome;
import dev.clew.search.Search;
import dev.clew.search.budget.Allowance;
import java.util.Optional;

/**
 * Picks the method for a maze. All are exact, so the choice bears only on speed. Jump point search
 * is the fastest where it suits, but scans some maps over and over; so it has an allowance of
 * steps, after which a method takes over whose time is at worst proportional to the cells.
 */
final class Auto {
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

  private final Maze maze;
  private final Blocks blocks;
  private final Search search;

  Auto(Maze maze, Search search) {
    this.maze = maze;
    this.blocks = maze.grid.blocks;
    this.search = search;
  }

  Outcome solve() {
    if (!maze.grid.isUniform()) {
      return overTerrain();
    }
    return maze.diagonal && blocks.hasOpenSquare() ? withDiagonals() : withStraightSteps();
  }

  private Outcome withStraightSteps() {
    long stepCost = maze.grid.legend.leastCost() * maze.metric().straight();
    search.using(FLOOD);
    TwoWayFlood flood = newFlood();
    Optional<Outcome> outcome = flood.solveWithin(FEW_DETOURS, stepCost);
    if (outcome.isEmpty()) {
      outcome = asLabyrinth();
    }
    if (outcome.isEmpty()) {
      search.using(FLOOD);
      outcome = flood.solveWithin(MANY_DETOURS, stepCost);
    }
    if (outcome.isEmpty() && !maze.diagonal && blocks.cornersPerBlock() < FEW_CORNERS) {
      outcome = jump(maze.cells() / CELLS_PER_STRAIGHT_JUMP_STEP);
    }
    if (outcome.isPresent()) {
      return outcome.get();
    }
    search.using(FLOOD);
    return flood.solve(stepCost);
  }

  private Optional<Outcome> asLabyrinth() {
    Bands.Crossing bands = Bands.Crossing.of(blocks, search);
    if (bands.size() > maze.cells() / LEAST_CELLS_PER_RECTANGLE) {
      return Optional.empty();
    }
    search.using(LABYRINTH);
    return search
        .budget()
        .tryFor(Allowance.ANY_STEPS, () -> new Labyrinth(maze, bands, search).solve())
        .filter(Outcome.Solved.class::isInstance);
  }

  private Outcome withDiagonals() {
    return jump(maze.cells() * DIAGONAL_JUMP_STEPS_PER_CELL).orElseGet(this::overTerrain);
  }

  /** Empty, too, where there is no way: the flood that follows can say why. */
  private Optional<Outcome> jump(long steps) {
    search.using(JUMPS);
    return search
        .budget()
        .tryFor(
            steps,
            () ->
                (maze.diagonal ? new DiagonalJumps(maze, search) : new StraightJumps(maze, search))
                    .solve())
        .filter(Outcome.Solved.class::isInstance);
  }

  /** The flood is quick, and either proves that there is no way or gives one to fall back on. */
  private Outcome overTerrain() {
    search.using(FLOOD);
    Outcome anyWay = newFlood().solve(0);
    if (!(anyWay instanceof Outcome.Solved solved)) {
      return anyWay;
    }
    search.bounds().offer(solved.moves(), Long.MAX_VALUE);
    search.using(TERRAIN);
    return new TerrainSearch(maze, search).solve();
  }

  private TwoWayFlood newFlood() {
    return new TwoWayFlood(blocks, maze.start, maze.goal, search);
  }
}
