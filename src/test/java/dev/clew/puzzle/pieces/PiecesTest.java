package dev.clew.puzzle.pieces;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.clew.puzzle.Field;
import dev.clew.search.Search;
import dev.clew.search.StateSpace;
import dev.clew.search.Successors;
import dev.clew.search.budget.Budget;
import dev.clew.solve.Request;
import dev.clew.testing.Answers;
import dev.clew.testing.RandomPuzzles;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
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
