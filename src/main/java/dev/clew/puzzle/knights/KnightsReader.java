package dev.clew.puzzle.knights;

import dev.clew.puzzle.Field;
import dev.clew.puzzle.InvalidInput;
import dev.clew.puzzle.Puzzle;
import dev.clew.puzzle.UserText;
import java.util.List;

/** Checks a request's {@code puzzle}, and packs its boards. */
final class KnightsReader {
  private static final List<String> FIELDS = List.of("type", "board", "goal");

  private KnightsReader() {}

  static Puzzle read(Field puzzle) {
    puzzle.allowOnly(FIELDS);
    int board = readBoard(puzzle.get("board"));
    Field givenGoal = puzzle.get("goal");
    int goal = givenGoal.isPresent() ? readBoard(givenGoal) : GoalTable.GOAL;
    int black = Integer.bitCount(Boards.black(board));
    int wanted = Integer.bitCount(Boards.black(goal));
    if (black != wanted) {
      throw (givenGoal.isPresent() ? givenGoal : puzzle.get("board"))
          .invalid(
              "the board has %d black knights (1) and the goal has %d; they must have as many"
                  .formatted(black, wanted));
    }
    return new KnightsPuzzle(board, goal);
  }

  private static int readBoard(Field rows) {
    if (!rows.isList() || rows.size() != Boards.SIDE) {
      throw rows.expected("an array of five strings");
    }
    int black = 0;
    int empty = 0;
    for (int row = 0; row < Boards.SIDE; row++) {
      String text = rows.get(row).asString();
      if (text.length() != Boards.SIDE) {
        throw rows.get(row).expected("five characters long");
      }
      for (int col = 0; col < Boards.SIDE; col++) {
        char mark = text.charAt(col);
        int square = row * Boards.SIDE + col;
        if ((mark | 1) == '1') {
          black |= (mark & 1) << square;
        } else if (mark == '*') {
          empty |= 1 << square;
        } else {
          throw strangeMark(rows.get(row), text.codePointAt(col));
        }
      }
    }
    if (Integer.bitCount(empty) != 1) {
      throw rows.invalid("must have one empty square (*), not " + Integer.bitCount(empty));
    }
    return Boards.of(black, Integer.numberOfTrailingZeros(empty));
  }

  private static InvalidInput strangeMark(Field row, int mark) {
    return row.invalid(
        UserText.quote(Character.toString(mark))
            + " is not 0 (a white knight), 1 (a black one) or * (the empty square)");
  }
}
