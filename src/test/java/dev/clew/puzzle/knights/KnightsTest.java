package dev.clew.puzzle.knights;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.clew.search.Outcome;
import dev.clew.search.Search;
import dev.clew.search.algorithm.Algorithm;
import dev.clew.search.budget.Budget;
import dev.clew.testing.Answers;
import dev.clew.testing.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class KnightsTest {
  private final Random random = new Random(5);

  private static Search search() {
    return new Search(Budget.of(60_000, 1 << 28));
  }

  private int wander(int from, int moves) {
    int board = from;
    for (int made = 0; made < moves; ) {
      int square = random.nextInt(Boards.SQUARES);
      if ((Boards.jumps(Boards.empty(board)) >> square & 1) == 1) {
        board = Boards.afterJump(board, square);
        made++;
      }
    }
    return board;
  }

  private static int lengthOf(Outcome outcome) {
    return ((Outcome.Solved) outcome).moves().length;
  }

  @Test
  void theFloodReachesEveryBoardAtItsKnownDistance() {
    BitFlood flood = new BitFlood(new Numbering(12), GoalTable.GOAL, search());
    List<Long> counts = new ArrayList<>();
    for (; flood.frontSize() > 0; flood.advance()) {
      counts.add(flood.frontSize());
    }
    assertThat(counts)
        .startsWith(1L, 8L, 14L, 38L, 148L, 368L, 1001L, 2440L, 6468L, 14116L, 32825L, 64782L)
        .hasSize(40)
        .endsWith(62L);
    assertThat(counts.stream().mapToLong(count -> count).sum()).isEqualTo(67_603_900);
  }

  @Test
  void theEstimateIsNeverTooHigh() {
    KnightsSpace space = new KnightsSpace(GoalTable.GOAL, GoalTable.GOAL);
    int board = GoalTable.GOAL;
    for (int round = 0; round < 50_000; round++) {
      board = wander(round % 100 == 0 ? GoalTable.GOAL : board, 1 + round % 7);
      int distance = lengthOf(GoalTable.solve(board, search(), Answers.TABLES));
      assertThat(space.heuristic(new long[] {board}, 0)).isLessThanOrEqualTo(distance);
    }
  }

  @Test
  void twoFloodsAgreeWithIdaStarForEverySplitOfColours() {
    for (int black = 0; black <= 24; black++) {
      int goal = wander(Boards.of((1 << black) - 1, 24), 300);
      int board = wander(goal, 40);
      int[] moves = ((Outcome.Solved) TwoFloods.solve(board, goal, search())).moves();
      assertThat(moves)
          .hasSize(lengthOf(Algorithm.IDASTAR.solve(new KnightsSpace(board, goal), search())));
      for (int move : moves) {
        assertThat(Boards.to(move)).isEqualTo(Boards.empty(board));
        board = Boards.afterJump(board, Boards.from(move));
      }
      assertThat(board).isEqualTo(goal);
    }
  }

  @Test
  void theStandardGoalsColoursAreSwappedInThirtySixMovesThisWayToo() {
    String puzzle =
        "{'type': 'knights', 'board': ['11111', '01111', '00*11', '00001', '00000'],"
            + " 'goal': ['00000', '10000', '11*00', '11110', '11111']}";
    JsonNode result = Answers.to("{'puzzle': " + puzzle + "}");
    assertThat(new Rules(Answers.parse(Answers.json(puzzle))).replay(result.get("moves")))
        .hasSize(36);
  }
}
