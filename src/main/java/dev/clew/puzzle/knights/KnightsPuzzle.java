package dev.clew.puzzle.knights;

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
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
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
    return new MoveNames(moves, move -> MOVE_NAMES[move]);
  }

  @Override
  public Game newGame(Budget budget) {
    return new Game() {
      private int now = board;

      @Override
      public int play(String name) {
        int move = Boards.moveNamed(name);
        int empty = Boards.empty(now);
        if (move < 0
            || Boards.to(move) != empty
            || (Boards.jumps(empty) >>> Boards.from(move) & 1) == 0) {
          return StateSpace.NO_MOVE;
        }
        now = Boards.afterJump(now, Boards.from(move));
        return move;
      }

      @Override
      public boolean isAtGoal() {
        return now == goal;
      }

      @Override
      public Puzzle position() {
        return new KnightsPuzzle(now, goal);
      }
    };
  }

  @Override
  public Puzzle startingAt(long[] state) {
    return new KnightsPuzzle((int) state[0], goal);
  }

  /** Chooses the empty square, then the colour of each other square that is still in doubt. */
  @Override
  public Puzzle withStart(IntUnaryOperator choose) {
    int empty = choose.applyAsInt(Boards.SQUARES);
    int black = 0;
    int blackLeft = Integer.bitCount(Boards.black(goal));
    int squaresLeft = Boards.SQUARES - 1;
    for (int square = 0; square < Boards.SQUARES; square++) {
      if (square != empty) {
        if (blackLeft == squaresLeft-- || (blackLeft > 0 && choose.applyAsInt(2) == 1)) {
          black |= 1 << square;
          blackLeft--;
        }
      }
    }
    return new KnightsPuzzle(Boards.of(black, empty), goal);
  }

  @Override
  public Map<String, Object> toRequest(Field template) {
    char[] marks = new char[Boards.SQUARES];
    for (int square = 0; square < marks.length; square++) {
      marks[square] = square == Boards.empty(board) ? '*' : (char) ('0' + (board >>> square & 1));
    }
    return template.with(
        "board",
        IntStream.range(0, Boards.SIDE)
            .mapToObj(row -> new String(marks, row * Boards.SIDE, Boards.SIDE))
            .toList());
  }

  @Override
  public String whyIllegal(String name) {
    int move = Boards.moveNamed(name);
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
