package dev.clew.bench;

import static dev.clew.puzzle.maze.level.LevelSamples.corridors;
import static dev.clew.puzzle.maze.level.LevelSamples.scattered;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * {@code src/bench/run GameLevels [WORD [SEED]]}: the median and the slowest of 20 generated levels
 * of each sort whose name holds the word. Each is solved once, after five others of its sort.
 */
public final class GameLevels {
  private static final int WARM_UP = 5;
  private static final int LEVELS = 20;

  private GameLevels() {}

  public static void main(String... options) {
    Random random = new Random(options.length > 1 ? Long.parseLong(options[1]) : 1);
    Map<String, Supplier<JsonNode>> sorts = new LinkedHashMap<>();
    for (double loops : new double[] {0, 0.02, 0.2}) {
      String maze = "26 keys, 81 x 81, loops " + loops;
      sorts.put(maze + ", doors anywhere", () -> corridors(81, loops, random).withKeys(26, false));
      sorts.put(maze + ", doors on the way", () -> corridors(81, loops, random).withKeys(26, true));
      sorts.put(maze + ", doors at the goal", () -> corridors(81, loops, random).withVault(26));
    }
    for (int coins : new int[] {20, 40}) {
      sorts.put(coins + " coins, 40 x 40, open", () -> scattered(40, 0, random).withCoins(coins));
      sorts.put(
          coins + " coins, 40 x 40, walls", () -> scattered(40, 0.3, random).withCoins(coins));
      sorts.put(coins + " coins, 41 x 41, maze", () -> corridors(41, 0, random).withCoins(coins));
    }
    sorts.forEach(
        (name, levels) -> {
          if (options.length == 0 || name.contains(options[0])) {
            List<JsonNode> results =
                Stream.generate(levels)
                    .limit(WARM_UP + LEVELS)
                    .map(TimedPuzzles::solve)
                    .toList()
                    .stream()
                    .skip(WARM_UP)
                    .sorted(
                        Comparator.comparingDouble(
                            result -> result.at("/stats/solveMicros").asDouble()))
                    .toList();
            TimedPuzzles.print(name + ", median", results.get(LEVELS / 2));
            TimedPuzzles.print("  slowest", results.get(LEVELS - 1));
          }
        });
  }
}
