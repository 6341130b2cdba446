package dev.clew.puzzle.blocks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.clew.puzzle.Field;
import dev.clew.puzzle.Game;
import dev.clew.puzzle.Puzzle;
import dev.clew.search.Outcome;
import dev.clew.search.Search;
import dev.clew.search.StateSpace;
import dev.clew.search.Successors;
import dev.clew.search.algorithm.Algorithm;
import dev.clew.search.budget.Budget;
import dev.clew.testing.Answers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Holds every packed space and every pruning to {@link PlainBlocks}. */
class BlocksPropertiesTest {
  private static final List<String> BARS = List.of("0001", "0010", "000102", "001020");
  private static final List<String> BOXES = List.of("00", "00", "0001", "0010", "00011011");
  private static final List<String> ODD =
      List.of("00", "00", "0001", "0010", "000110", "011011", "0001021012", "0001021012202122");

  private final Random random = new Random(14);

  private PlainBlocks small() {
    int rows = 2 + random.nextInt(3);
    return switch (random.nextInt(4)) {
      case 2 -> PlainBlocks.random(random, 2, rows, (rows + 1) / 3, false, BOXES);
      case 0 -> PlainBlocks.random(random, rows + 2, 6, 4 + 2 * rows, true, BARS);
      case 1 ->
          PlainBlocks.random(
              random, rows, 3 + random.nextInt(2), 1 + random.nextInt(3), false, BOXES);
      default -> PlainBlocks.random(random, rows, 4, 3 + random.nextInt(3), false, ODD);
    };
  }

  private PlainBlocks ofAnySize() {
    int rows = 3 + random.nextInt(random.nextBoolean() ? 5 : 14);
    int cols = 3 + random.nextInt(random.nextBoolean() ? 5 : 14);
    int empty = rows * cols * (1 + random.nextInt(8)) / 10;
    boolean bars = random.nextInt(3) == 0;
    return PlainBlocks.random(random, rows, cols, empty, bars, bars ? BARS : ODD);
  }

  private static Search search() {
    return new Search(Budget.of(60_000, 256 << 20));
  }

  private static Puzzle read(PlainBlocks plain) {
    return BlocksReader.read(Field.named("puzzle", plain.puzzle()));
  }

  private static String gridOf(Puzzle puzzle, PlainBlocks plain) {
    Field request = Field.root(puzzle.toRequest(Field.root(plain.puzzle())));
    return String.join("", request.get("grid").items().stream().map(Field::asString).toList());
  }

  @Test
  void everyMethodAgreesWithPlainBreadthFirstSearch() {
    Set<String> methods = new HashSet<>();
    for (int round = 0; round < 250; round++) {
      PlainBlocks plain = small();
      PlainBlocks.Optimum optimum = plain.optimum(400);
      if (optimum != null) {
        Puzzle puzzle = read(plain);
        Search auto = search();
        check(puzzle.solve(auto, Answers.TABLES), puzzle, plain, optimum);
        methods.add(auto.method());
        for (Algorithm algorithm : List.of(Algorithm.BFS, Algorithm.ASTAR)) {
          Search named = search();
          check(algorithm.solve(puzzle.space(named), named), puzzle, plain, optimum);
        }
      }
    }
    assertThat(methods).contains("bit-bfs", "bit-bfs-mirror", "astar", "two-way", "reachability");
  }

  /**
   * The plain search is too slow for boards with long solutions. The general one has no pruning.
   */
  @Test
  void pruningLosesNothingOnFullSizedBoards() {
    int longest = 0;
    for (int round = 0; round < 600; round++) {
      PlainBlocks plain =
          round % 3 > 0
              ? PlainBlocks.random(random, 6, 6, 10, true, BARS)
              : PlainBlocks.random(random, 4, 3 + round % 2, 3, false, BOXES);
      Puzzle puzzle = read(plain);
      Search auto = search();
      Search unpruned = search();
      Outcome expected =
          unpruned
              .budget()
              .tryFor(200_000, () -> Algorithm.BFS.solve(puzzle.space(unpruned), unpruned))
              .orElse(null);
      if (expected == null) {
        continue;
      }
      Outcome outcome = puzzle.solve(auto, Answers.TABLES);
      assertThat(outcome).as("%s", plain).hasSameClassAs(expected);
      if (expected instanceof Outcome.Solved solved) {
        assertThat(((Outcome.Solved) outcome).moves())
            .as("%s", plain)
            .hasSameSizeAs(solved.moves());
        longest = Math.max(longest, solved.moves().length);
      } else if (auto.method().equals("bit-bfs")) {
        assertThat(auto.expanded()).as("states of %s", plain).isEqualTo(unpruned.expanded());
      }
    }
    assertThat(longest).isGreaterThan(15);
  }

  private static void check(
      Outcome outcome, Puzzle puzzle, PlainBlocks plain, PlainBlocks.Optimum optimum) {
    if (optimum.length() < 0) {
      assertThat(outcome).as("%s", plain).isInstanceOf(Outcome.Unsolvable.class);
      return;
    }
    assertThat(outcome).as("%s", plain).isInstanceOf(Outcome.Solved.class);
    int[] moves = ((Outcome.Solved) outcome).moves();
    assertThat(moves).as("%s", plain).hasSize(optimum.length());
    String grid = plain.start();
    for (String name : puzzle.namesOf(moves)) {
      grid = Objects.requireNonNull(plain.play(grid, name), name);
    }
    assertThat(plain.isGoal(grid)).as("%s", plain).isTrue();
    assertThat(puzzle.optimalPaths(moves, search(), Answers.TABLES).orElseThrow().count())
        .as("%s", plain)
        .isEqualTo(optimum.count());
  }

  @Test
  void everySpaceHasEachLegalMoveOnce() {
    Set<String> spaces = new HashSet<>();
    for (int round = 0; round < 100; round++) {
      PlainBlocks plain = round % 2 == 0 ? small() : ofAnySize();
      Puzzle puzzle = read(plain);
      StateSpace space = puzzle.space(search());
      spaces.add(space.getClass().getSimpleName() + (space.words() > 1 ? " long" : ""));
      Successors children = new Successors(space);
      int count = space.expand(space.start(), children);
      assertThat(count).isLessThanOrEqualTo(space.maxBranching());
      List<String> reached = new ArrayList<>();
      for (int child = 0; child < count; child++) {
        String name = puzzle.namesOf(new int[] {children.moves[child]}).get(0);
        reached.add(plain.play(plain.start(), name));
        if (random.nextInt(count) < 5) {
          checkChild(puzzle, plain, name, children, child);
        }
      }
      assertThat(reached.stream().sorted().toList())
          .as("%s", plain)
          .isEqualTo(plain.successors(plain.start()).stream().sorted().toList());
    }
    assertThat(spaces)
        .contains(
            "BarSpace",
            "BarSpace long",
            "HoleSpace",
            "ShapeSpace",
            "ShapeSpace long",
            "CornerSpace long");
  }

  private static void checkChild(
      Puzzle puzzle, PlainBlocks plain, String name, Successors children, int child) {
    Game game = puzzle.newGame(search().budget());
    assertThat(game.play(name)).isEqualTo(children.moves[child]);
    StateSpace after = game.position().space(search());
    int words = after.words();
    long[] state = Arrays.copyOfRange(children.states, child * words, (child + 1) * words);
    assertThat(after.start()).isEqualTo(state);
    assertThat(puzzle.startingAt(state).space(search()).start()).isEqualTo(state);
    assertThat(after.isGoal(state, 0)).isEqualTo(plain.isGoal(gridOf(game.position(), plain)));
    StateSpace before = puzzle.space(search());
    assertThat(before.heuristic(before.start(), 0) - before.heuristic(state, 0)).isBetween(-1L, 1L);
  }

  @Test
  void aGameTakesJustTheLegalMoves() {
    for (int round = 0; round < 60; round++) {
      PlainBlocks plain = small();
      Game game = read(plain).newGame(search().budget());
      String grid = plain.start();
      for (int turn = 0; turn < 60; turn++) {
        List<Character> letters = plain.letters();
        StringBuilder name = new StringBuilder(letters.get(random.nextInt(letters.size())) + ":");
        random.ints(1 + random.nextInt(3), 0, 4).forEach(way -> name.append("UDLR".charAt(way)));
        String next = plain.play(grid, name.toString());
        assertThat(game.play(name.toString()) != StateSpace.NO_MOVE).isEqualTo(next != null);
        grid = next == null ? grid : next;
        assertThat(game.isAtGoal()).isEqualTo(plain.isGoal(grid));
      }
      assertThat(gridOf(game.position(), plain)).isEqualTo(grid);
    }
  }
}
