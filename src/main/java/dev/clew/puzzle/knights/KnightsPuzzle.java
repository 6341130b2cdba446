package dev.clew.puzzle.knights;

import dev.clew.puzzle.ExpandingGame;
import dev.clew.puzzle.Field;
import dev.clew.puzzle.Game;
import dev.clew.puzzle.InvalidInput;
import dev.clew.puzzle.Kind;
import dev.clew.puzzle.MoveNames;
import dev.clew.puzzle.Puzzle;
import dev.clew.puzzle.Scene;
import dev.clew.puzzle.UserText;
import dev.clew.search.Outcome;
import dev.clew.search.Search;
import dev.clew.search.StateSpace;
import dev.clew.search.algorithm.Algorithm;
import dev.clew.search.budget.Budget;
import dev.clew.tables.Tables;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** Twenty-four knights and one empty square, to be brought into a given pattern. */
public final class KnightsPuzzle implements Puzzle {
  public static final Kind KIND =
      new Kind("knights", KnightsPuzzle::read, List.of(GoalTable.TABLE), List.of());

  private static final List<String> FIELDS = List.of("type", "board", "goal");

  /** About what it takes only to set up two floods. Nearer goals never need them. */
  private static final long STEPS_BEFORE_FLOODING = 3_000_000;

  private static final String[] MOVE_NAMES = new String[Boards.SQUARES * Boards.SQUARES];

  static {
    for (int move = 0; move < MOVE_NAMES.length; move++) {
      MOVE_NAMES[move] =
          String.join("-", Boards.nameOf(Boards.from(move)), Boards.nameOf(Boards.to(move)));
    }
  }

  private final int board;
  private final int goal;

  private KnightsPuzzle(int board, int goal) {
    this.board = board;
    this.goal = goal;
  }

  private static Puzzle read(Field puzzle) {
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

  @Override
  public Outcome solve(Search search, Tables tables) {
    if (goal == GoalTable.GOAL) {
      return GoalTable.solve(board, search, tables);
    }
    return search
        .budget()
        .tryFor(STEPS_BEFORE_FLOODING, () -> Algorithm.IDASTAR.solve(space(search), search))
        .orElseGet(() -> TwoFloods.solve(board, goal, search));
  }

  @Override
  public StateSpace space(Search search) {
    return new KnightsSpace(board, goal);
  }

  /** With two colours on this board, every arrangement can be reached from every other. */
  @Override
  public Optional<String> whyUnsolvable(Search search) {
    return Optional.empty();
  }

  @Override
  public List<String> namesOf(int[] moves) {
    return new MoveNames(moves, this::nameOf);
  }

  @Override
  public Game newGame(Budget budget) {
    return new ExpandingGame(this, budget, (move, name) -> nameOf(move).equalsIgnoreCase(name));
  }

  String nameOf(int move) {
    return MOVE_NAMES[move];
  }

  @Override
  public Puzzle startingAt(long[] state) {
    return new KnightsPuzzle((int) state[0], goal);
  }

  @Override
  public String whyIllegal(String name) {
    int move = Arrays.asList(MOVE_NAMES).indexOf(name.toLowerCase(Locale.ROOT));
    if (move < 0) {
      return "a move is two squares from a1 to e5, such as b4-c2";
    }
    String to = Boards.nameOf(Boards.to(move));
    return Boards.to(move) == Boards.empty(board)
        ? Boards.nameOf(Boards.from(move)) + " is not a knight's jump from " + to
        : to + " is taken; the empty square is " + Boards.nameOf(Boards.empty(board));
  }

  @Override
  public Scene scene(int[] moves) {
    List<Scene.Piece> pieces = new ArrayList<>();
    for (int square = 0; square < Boards.SQUARES; square++) {
      if (square != Boards.empty(board)) {
        pieces.add(new Scene.Piece((board >>> square & 1) == 1 ? "♞" : "♘", square));
      }
    }
    return new Scene.Board(
        IntStream.range(0, Boards.SQUARES).mapToObj(Boards::nameOf).toList(),
        Boards.SIDE,
        List.of(),
        pieces,
        Arrays.stream(moves).mapToObj(m -> new Scene.Step(Boards.from(m), Boards.to(m))).toList());
  }
}
