package dev.clew.puzzle.maze;

import static dev.clew.puzzle.maze.Solving.SOLVER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.clew.puzzle.maze.PlainMaze.Cost;
import dev.clew.search.algorithm.Algorithm;
import dev.clew.solve.Request;
import dev.clew.solve.result.Part;
import dev.clew.solve.result.Result;
import dev.clew.solve.result.Status;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/** Every method against the textbook searches, on seeded maps of every kind and shape. */
class MazePropertiesTest {
  private static final int ROUNDS = Integer.getInteger("maze.rounds", 1000);

  private final Random random = new Random(20270102);

  @Test
  void autoFindsTheFewestSteps() {
    for (int round = 0; round < 3 * ROUNDS; round++) {
      assertFewestSteps(anyMap(90));
    }
  }

  @Test
  void autoFindsTheFewestStepsPastLongWalls() {
    for (int round = 0; round < ROUNDS / 4; round++) {
      assertFewestSteps(Maps.fences(150, 140, random));
    }
  }

  /** A gap in a wall makes a loop, and a speck may too; then a method for trees must give way. */
  @Test
  void autoFindsTheFewestStepsThroughWideCorridors() {
    List<String> methods = new ArrayList<>();
    for (int round = 0; round < ROUNDS / 2; round++) {
      int rows = random.nextInt(100, 300);
      int cols = random.nextInt(100, 300);
      List<String> map = Maps.corridors(rows, cols, random.nextInt(4, 20), random);
      for (int flaws = random.nextBoolean() ? 0 : random.nextInt(12); flaws > 0; flaws--) {
        int row = random.nextInt(rows);
        int col = random.nextInt(cols);
        char[] cells = map.get(row).toCharArray();
        cells[col] = cells[col] == '.' ? '#' : '.';
        map.set(row, new String(cells));
      }
      if (round % 2 == 0) {
        // With an outer wall on one side alone, the map is no lattice of rooms.
        map.add(0, "#".repeat(cols));
      }
      methods.add(assertFewestSteps(map).stats().method());
    }
    for (String method : List.of("room-bfs", "corridor-tree", "jump-points", "two-way-flood")) {
      assertThat(Collections.frequency(methods, method)).as(method).isGreaterThan(ROUNDS / 50);
    }
  }

  /** With and without loops, an outer wall, and gaps in that. An end may be in any door. */
  @Test
  void autoFindsTheFewestStepsThroughRoomsAndDoors() {
    int byRooms = 0;
    for (int round = 0; round < ROUNDS / 2; round++) {
      int width = Math.max(1, random.nextInt(4));
      int pitch = width + 1;
      int rows = pitch * random.nextInt(25, 45) - 1;
      int cols = pitch * random.nextInt(30, 55) - 1;
      List<String> inner = Maps.corridors(rows, cols, width, random);
      int rim = random.nextInt(3);
      int oneDoorIn = List.of(20, 300, 1 << 30).get(random.nextInt(3));
      long seed = random.nextLong();
      List<String> map =
          Maps.drawn(
              rows + 2 * rim,
              cols + 2 * rim,
              (row, col) -> {
                int down = Math.max(-1, Math.min(row - rim, rows));
                int right = Math.max(-1, Math.min(col - rim, cols));
                boolean wallRow = (down + pitch) % pitch == width;
                boolean wallCol = (right + pitch) % pitch == width;
                boolean outer = down < 0 || right < 0 || down == rows || right == cols;
                if (wallRow == wallCol || !(outer || inner.get(down).charAt(right) == '#')) {
                  return wallRow && wallCol;
                }
                int wall = ((down + pitch) / pitch * 64 + (right + pitch) / pitch) * 2;
                return new SplittableRandom(seed + wall + (wallRow ? 1 : 0))
                        .nextInt(outer ? 2 : oneDoorIn)
                    != 0;
              });
      byRooms += assertFewestSteps(map).stats().method().equals("room-bfs") ? 1 : 0;
    }
    assertThat(byRooms).isGreaterThan(ROUNDS / 10);
  }

  private Result assertFewestSteps(List<String> map) {
    PlainMaze maze = PlainMaze.across(map, false, Map.of(), random);
    return assertLeast(maze, maze.request(), maze.breadthFirst().map(steps -> new Cost(steps, 0)));
  }

  @Test
  void analyzeCountsTheShortestWays() {
    int many = 0;
    for (int round = 0; round < ROUNDS; round++) {
      PlainMaze maze =
          PlainMaze.across(anyMap(round % 10 == 0 ? 120 : 40), false, Map.of(), random);
      Map<String, BigInteger> ways = maze.shortestWaysByFirstMove();
      BigInteger all = ways.values().stream().reduce(BigInteger.ZERO, BigInteger::add);
      Part.Analysis analysis =
          SOLVER.solve(maze.request().with("task", "analyze")).part(Part.Analysis.class);
      assertThat(analysis.optimalSolutions())
          .as(maze::toString)
          .isEqualTo(all.min(BigInteger.valueOf(9007199254740991L)).longValue());
      ways.remove("");
      assertThat(analysis.bestMoves()).containsExactlyInAnyOrderElementsOf(ways.keySet());
      many += all.bitLength() > 53 ? 1 : 0;
    }
    assertThat(many).isPositive();
  }

  @Test
  void maxMovesIsExactAtTheOptimum() {
    for (int round = 0; round < ROUNDS; round++) {
      PlainMaze maze = PlainMaze.across(anyMap(40), false, Map.of(), random);
      int steps = maze.breadthFirst().orElse(0);
      if (steps > 0) {
        assertLeast(maze, maze.request().withMaxMoves(steps), Optional.of(new Cost(steps, 0)));
        int allowed = steps - 1 - random.nextInt(Math.min(steps, 6));
        Result over = SOLVER.solve(maze.request().withMaxMoves(allowed));
        assertThat(over.status()).isEqualTo(Status.OVER_MAX_MOVES);
        assertThat(over.lowerBound()).isBetween(allowed + 1.0, (double) steps);
      }
    }
  }

  @Test
  void autoFindsTheShortestWayWithDiagonals() {
    for (int round = 0; round < ROUNDS; round++) {
      PlainMaze maze = PlainMaze.across(anyMap(80), true, Map.of(), random);
      assertLeast(maze, maze.request(), maze.dijkstra());
    }
  }

  @Test
  void autoFindsTheCheapestWayOverTerrain() {
    for (int round = 0; round < ROUNDS; round++) {
      PlainMaze maze = anyTerrain(50);
      assertLeast(maze, maze.request(), maze.dijkstra());
    }
  }

  @Test
  void theNearestOfSeveralGoalsIsFound() {
    for (int round = 0; round < ROUNDS; round++) {
      PlainMaze one =
          round % 3 == 0
              ? anyTerrain(40)
              : PlainMaze.across(anyMap(70), round % 3 == 1, Map.of(), random);
      PlainMaze maze =
          one.withOtherEnds(2 + random.nextInt(random.nextInt(5) == 0 ? 100 : 4), random);
      Optional<Cost> least = maze.dijkstra();
      Result result = assertLeast(maze, maze.request(), least);
      assertLeast(maze, maze.request().withAlgorithm(Algorithm.ASTAR), least);
      if (round % 3 == 2 && least.isPresent() && least.get().straight() > 0) {
        int steps = (int) least.get().straight();
        assertThat(result.stats().method()).endsWith("flood");
        assertLeast(maze, maze.request().withAlgorithm(Algorithm.BFS).withMaxMoves(steps), least);
        assertLeast(maze, maze.request().withMaxMoves(steps), least);
        assertThat(SOLVER.solve(maze.request().withMaxMoves(steps - 1)).status())
            .isEqualTo(Status.OVER_MAX_MOVES);
      }
    }
  }

  @Test
  void theGeneralAlgorithmsWeighMoves() {
    for (int round = 0; round < ROUNDS / 2; round++) {
      PlainMaze large = anyTerrain(30);
      assertLeast(large, large.request().withAlgorithm(Algorithm.ASTAR), large.dijkstra());
      PlainMaze small = anyTerrain(4);
      assertLeast(small, small.request().withAlgorithm(Algorithm.IDASTAR), small.dijkstra());
    }
  }

  @Test
  void theGeneralAlgorithmsCountMoves() {
    for (int round = 0; round < ROUNDS / 2; round++) {
      PlainMaze maze = PlainMaze.across(anyMap(30), false, Map.of(), random);
      for (Algorithm algorithm : List.of(Algorithm.BFS, Algorithm.BFS_SWEEP, Algorithm.ASTAR)) {
        Optional<Cost> least = maze.breadthFirst().map(steps -> new Cost(steps, 0));
        assertLeast(maze, maze.request().withAlgorithm(algorithm), least);
      }
    }
  }

  private static Result assertLeast(PlainMaze maze, Request request, Optional<Cost> least) {
    Result result = SOLVER.solve(request);
    assertThat(result.status())
        .as(() -> maze + " " + result)
        .isEqualTo(least.isPresent() ? Status.SOLVED : Status.UNSOLVABLE);
    if (least.isPresent()) {
      assertThat(maze.replay(result.solution().moves())).as(maze::toString).isEqualTo(least.get());
      assertThat(result.solution().optimal()).isTrue();
      assertThat(result.solution().measure())
          .isCloseTo(least.get().value(), withinPercentage(1e-9));
    }
    return result;
  }

  private PlainMaze anyTerrain(int maxSide) {
    String kinds = List.of(".~^", "~^", "~", ".....~").get(random.nextInt(4));
    int dearest = List.of(3, 20, 1000, 1_000_000).get(random.nextInt(4));
    int cheapest = List.of(1, dearest / 2, dearest - 1, dearest).get(random.nextInt(4));
    Map<String, Integer> costs =
        Map.of("~", dearest, "^", random.nextInt(cheapest, dearest + 1), ".", cheapest);
    List<String> map = Maps.withTerrain(anyMap(maxSide), kinds, 1 + random.nextInt(6), random);
    return PlainMaze.across(map, random.nextBoolean(), costs, random);
  }

  private List<String> anyMap(int maxSide) {
    return Maps.any(1 + random.nextInt(maxSide), 1 + random.nextInt(maxSide), random);
  }
}
