package dev.clew.puzzle.pieces;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.clew.puzzle.Field;
import dev.clew.puzzle.pieces.fallback.AnySolution;
import dev.clew.puzzle.pieces.space.MixedRadix;
import dev.clew.search.Search;
import dev.clew.search.StateSpace;
import dev.clew.search.Successors;
import dev.clew.search.budget.Budget;
import dev.clew.solve.Request;
import dev.clew.testing.Answers;
import dev.clew.testing.RandomPuzzles;
import dev.clew.testing.Rules;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PiecesTest {
  private static JsonNode solve(String edges, String start, String goal, String algorithm) {
    return Answers.to(
        "{'algorithm': '%s', 'puzzle': {'type': 'pieces', 'edges': %s, 'start': %s, 'goal': %s}}"
            .formatted(algorithm, edges, start, goal));
  }

  private static String corridor(int positions) {
    return IntStream.range(1, positions)
        .mapToObj(to -> "[%d, %d]".formatted(to - 1, to))
        .collect(joining(",", "[", "]"));
  }

  private static String row(int pieces, int first) {
    return IntStream.range(0, pieces)
        .mapToObj(piece -> "'%d': 'L%d'".formatted(first + piece, piece))
        .collect(joining(",", "{", "}"));
  }

  @Test
  void packingLosesNothingInAnyBase() {
    Random random = new Random(1);
    for (int positions = 2; positions <= 256; positions++) {
      MixedRadix packing = new MixedRadix(positions, 32);
      for (int least : new int[] {0, positions - 2, positions - 1}) {
        int[] places = random.ints(32, least, positions).toArray();
        int[] again = new int[32];
        packing.unpack(packing.pack(places), 0, again);
        assertThat(again).isEqualTo(places);
      }
    }
    assertThat(new MixedRadix(10, 5).denseSize()).isEqualTo(100_000);
  }

  @Test
  void theLargestPuzzleIsSolvedWhereItsPiecesAreFree() {
    assertThat(solve(corridor(256), row(32, 0), row(32, 224), "auto").get("length").asInt())
        .isEqualTo(32 * 224);
  }

  /** Pieces in a corridor keep their order, so there are 40 choose 5 arrangements. */
  @Test
  void exhaustingASpaceMeetsEachStateOnce() {
    JsonNode result = solve(corridor(40), row(5, 0), "{'0': 'L1'}", "bfs");
    assertThat(result.get("status").asText()).isEqualTo("UNSOLVABLE");
    assertThat(result.at("/stats/expanded").asInt()).isEqualTo(658_008);
  }

  /** Whichever move is taken as the one that reached a state, with twins and over 64 positions. */
  @Test
  void leavingOutReorderedMovesLosesNoState() {
    RandomPuzzles random = new RandomPuzzles(4);
    for (int round = 0; round < 200; round++) {
      JsonNode json =
          round % 10 == 0 ? random.pieces(65 + round % 190, 3) : random.pieces(6 + round % 5, 5);
      Field field = ((Request) Answers.read("{'puzzle': " + json + "}")).puzzle();
      Search search = new Search(Budget.of(60_000, 1 << 20));
      StateSpace space = PiecesReader.read(field).space(search);
      assertThat(layerSizes(space, true)).as("%s", json).isEqualTo(layerSizes(space, false));
    }
  }

  private static List<Integer> layerSizes(StateSpace space, boolean pruned) {
    Successors children = new Successors(space);
    Set<Long> seen = new HashSet<>(Set.of(space.start()[0]));
    Map<Long, Integer> front = Map.of(space.start()[0], StateSpace.NO_MOVE);
    List<Integer> sizes = new ArrayList<>();
    while (!front.isEmpty() && seen.size() < 20_000) {
      Map<Long, Integer> next = new HashMap<>();
      front.forEach(
          (state, move) -> {
            int count =
                pruned
                    ? space.expandAfter(move, new long[] {state}, children)
                    : space.expand(new long[] {state}, children);
            for (int child = 0; child < count; child++) {
              if (seen.add(children.states[child])) {
                next.put(children.states[child], children.moves[child]);
              }
            }
          });
      sizes.add(next.size());
      front = next;
    }
    return sizes;
  }

  /** 20 positions for 16 pieces take two longs, and leave 20 choose 4 arrangements. */
  @Test
  void exhaustingASpaceOfLongStatesMeetsEachOnce() {
    JsonNode result = solve(corridor(20), row(16, 0), "{'0': 'L1'}", "bfs");
    assertThat(result.at("/stats/expanded").asInt()).isEqualTo(4845);
  }

  @ParameterizedTest
  @CsvSource({"dfs", "iddfs", "idastar"})
  void aSearchThatRemembersOnlyItsPathStillProvesThatThereIsNoWay(String algorithm) {
    assertThat(solve(corridor(4), row(2, 0), "{'0': 'L1'}", algorithm).get("status").asText())
        .isEqualTo("UNSOLVABLE");
  }

  @Test
  void puzzlesThatAreEasyByEyeTakeFewExpansions() {
    Map<JsonNode, Integer> optimum =
        Map.of(
            PieceSamples.crossing(8, 8, 3, 3), 90,
            PieceSamples.crossing(1, 40, 1, 8), 256,
            PieceSamples.throughACrowd(5), 29,
            PieceSamples.swappingPairs(33, 32, 1), 48,
            PieceSamples.swappingPairs(20, 16, 4), 18);
    optimum.forEach(
        (puzzle, moves) -> {
          JsonNode result = Answers.to("{'puzzle': " + puzzle + "}");
          assertThat(result.get("optimal").asBoolean()).isTrue();
          assertThat(new Rules(puzzle).replay(result.get("moves"))).hasSize(moves);
          assertThat(result.at("/stats/expanded").asInt()).isLessThan(1000);
        });
  }

  /** Dense graphs with few empty positions, where standoffs and spare pieces matter most. */
  @Test
  void theHeuristicNeverExceedsTheOptimumAndAnySolutionIsOne() {
    RandomPuzzles puzzles = new RandomPuzzles(5);
    Random random = new Random(5);
    int exact = 0;
    for (int round = 0; round < 300; round++) {
      ObjectNode json = (ObjectNode) puzzles.pieces(6, 3 + round % 3);
      for (int extra = round % 10; extra > 0 && json.get("edges").isArray(); extra--) {
        json.withArray("edges")
            .addArray()
            .add("p" + random.nextInt(6))
            .add("p" + random.nextInt(6));
      }
      int optimum = new Rules(json).shortest();
      Search search = new Search(Budget.of(60_000, 1 << 24));
      PiecesPuzzle puzzle = read(json);
      StateSpace space = puzzle.space(search);
      long estimate = space.heuristic(space.start(), 0);
      if (optimum >= 0) {
        assertThat(estimate).as("%s", json).isLessThanOrEqualTo(optimum);
        exact += estimate == optimum ? 1 : 0;
      }
      if (estimate < StateSpace.DEAD_END) {
        assertThat(new AnySolution(puzzle.lineup, search).climb())
            .as("%s", json)
            .isEqualTo(optimum >= 0);
        assertThat(search.bounds().best() != null && solves(json, search)).isEqualTo(optimum >= 0);
      }
    }
    assertThat(exact).isGreaterThan(80);
  }

  @Test
  void swappingSolvesCrowdedGridsAndTrees() {
    Random random = new Random(6);
    for (JsonNode json :
        List.of(
            PieceSamples.scrambled(4, 5, 18, random),
            PieceSamples.scrambled(2, 9, 14, random),
            PieceSamples.scrambledTree(30, 15, random))) {
      Search search = new Search(Budget.of(60_000, 1 << 26));
      new AnySolution(read(json).lineup, search).finishBySwapping();
      assertThat(solves(json, search)).isTrue();
    }
  }

  @Test
  void aSearchThatIsStoppedOffersASolution() {
    JsonNode json = PieceSamples.scrambled(6, 6, 30, new Random(7));
    Search search = new Search(Budget.of(60_000, 1 << 26));
    assertThat(search.budget().tryFor(6_000_000, () -> read(json).solve(search, Answers.TABLES)))
        .isEmpty();
    assertThat(solves(json, search)).isTrue();
  }

  private static PiecesPuzzle read(JsonNode json) {
    return PiecesReader.read(((Request) Answers.read("{'puzzle': " + json + "}")).puzzle());
  }

  /** Fails unless the search's best moves are legal and end at the goal. */
  private static boolean solves(JsonNode json, Search search) {
    int[] best = Objects.requireNonNull(search.bounds().best());
    JsonNode moves = Answers.JSON.valueToTree(read(json).namesOf(best));
    return new Rules(json).replay(moves).size() == search.bounds().upper();
  }

  @Test
  void choicesGiveEveryStartOnce() {
    JsonNode json =
        Answers.parse(
            Answers.json(
                "{'type': 'pieces', 'edges': %s, 'start': {'0': 7, '1': 7, '2': 'b'}, 'goal': {'0': 7, '1': 'b'}}"
                    .formatted(corridor(5))));
    Field template = ((Request) Answers.read("{'puzzle': " + json + "}")).puzzle();
    Set<Object> starts = new HashSet<>();
    for (int series = 0; series < 30; series++) {
      int[] digits = {series};
      IntUnaryOperator choose =
          options -> {
            int choice = digits[0] % options;
            digits[0] /= options;
            return choice;
          };
      Map<?, ?> start =
          (Map<?, ?>)
              Objects.requireNonNull(read(json).withStart(choose).toRequest(template).get("start"));
      assertThat(List.<Object>copyOf(start.values())).containsExactlyInAnyOrder(7, 7, "b");
      starts.add(start);
    }
    assertThat(starts).hasSize(30);
  }

  @Test
  void mergedLabelsKeepTheirNamesInPlay() {
    JsonNode result =
        Answers.to(
            "{'played': ['1-2', '0-1', '2-4'], 'puzzle': {'type': 'pieces', 'edges': %s, 'start': {'0': 'z', '1': 'a', '3': 'm'}, 'goal': {'4': 'm'}}}"
                .formatted(corridor(5)));
    assertThat(result.at("/error/message").asText()).contains("\"a\" has no edge from 2 to 4");
  }

  @Test
  void aLabelWithNoEdgesIsNamedInTheReason() {
    JsonNode result =
        solve(
            "{'blue': [['a', 'b'], ['b', 'c']]}",
            "{'a': 'red', 'c': 'blue'}",
            "{'b': 'red'}",
            "iddfs");
    assertThat(result.get("reason").asText()).contains("\"red\"", "0 can reach b");
  }

  @Test
  void aMisspeltLabelIsRefused() {
    JsonNode error = solve("{'Red': [['a', 'b']]}", "{'a': 'red'}", "{}", "auto").get("error");
    assertThat(error.get("field").asText()).isEqualTo("puzzle.edges.Red");
    assertThat(error.get("message").asText()).contains("label \"Red\"", "\"red\" has no edges");
  }

  @Test
  void edgesMayBeGivenForALabelThatIsNotInPlay() {
    String edges = "{'red': [['a', 'b']], 'rock': [], 'spare': [['b', 'c']]}";
    JsonNode result = solve(edges, "{'a': 'red', 'c': 'rock'}", "{'b': 'red'}", "auto");
    assertThat(result.get("length").asInt()).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          [['a', 'b', 'c']]    | {}           | puzzle.edges[0]       | a pair
          [['a', 'b-c']]       | {}           | puzzle.edges[0][1]    | letters, digits
          {'x': [['a', null]]} | {}           | puzzle.edges.x[0][1]  | missing
          'a-b'                | {}           | puzzle.edges          | an array of pairs
          [['a', 'b']]         | {'a': true}  | puzzle.start.a        | a string
          [['a', 'b']]         | ['a']        | puzzle.start          | an object
          """)
  void aMistakeIsNamed(String edges, String start, String field, String cause) {
    JsonNode error = solve(edges, start, "{}", "auto").get("error");
    assertThat(error.get("field").asText()).isEqualTo(field);
    assertThat(error.get("message").asText()).contains(cause);
  }

  @Test
  void oneMoreThanALimitIsRefused() {
    assertThat(solve(corridor(257), "{}", "{}", "auto").toString()).contains("limit of 256");
    assertThat(solve(corridor(40), row(33, 0), "{}", "auto").toString()).contains("limit is 32");
  }
}
