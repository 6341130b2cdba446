package dev.clew.puzzle.knights;

import dev.clew.puzzle.Field;
import dev.clew.puzzle.Game;
import dev.clew.puzzle.Kind;
import dev.clew.puzzle.MoveNames;
import dev.clew.puzzle.Puzzle;
import dev.clew.puzzle.Scene;
import dev.clew.puzzle.Subsets;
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
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Twenty-four knights and one empty square, to be brought into a given pattern. With two colours on
 * this board, every arrangement can be reached from every other.
 */
public final class KnightsPuzzle implements Puzzle {
  public static final Kind KIND =
      new Kind((puzzle, budget) -> KnightsReader.read(puzzle), List.of(GoalTable.TABLE), List.of());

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

  KnightsPuzzle(int board, int goal) {
    this.board = board;
    this.goal = goal;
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

  /** Chooses the empty square, and then the black knights' squares. */
  @Override
  public Puzzle withStart(IntUnaryOperator choose) {
    int empty = choose.applyAsInt(Boards.SQUARES);
    int[] others = IntStream.range(0, Boards.SQUARES).filter(square -> square != empty).toArray();
    int[] black = Subsets.pick(others, Integer.bitCount(Boards.black(goal)), choose);
    return new KnightsPuzzle(
        Boards.of(Arrays.stream(black).map(square -> 1 << square).sum(), empty), goal);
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
        Arrays.stream(moves).mapToObj(m -> new Scene.Arc(Boards.from(m), Boards.to(m))).toList());
  }
}
