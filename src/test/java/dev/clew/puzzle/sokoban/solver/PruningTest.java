package dev.clew.puzzle.sokoban.solver;

import static dev.clew.puzzle.sokoban.PlainSokoban.UNSOLVABLE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.clew.puzzle.MoveNames;
import dev.clew.puzzle.sokoban.PlainSokoban;
import dev.clew.puzzle.sokoban.bitboard.BitFloor;
import dev.clew.puzzle.sokoban.bitboard.BitboardSearch;
import dev.clew.puzzle.sokoban.board.CellPacking;
import dev.clew.puzzle.sokoban.board.Heading;
import dev.clew.puzzle.sokoban.board.Lurd;
import dev.clew.puzzle.sokoban.board.Objective;
import dev.clew.puzzle.sokoban.board.PlayerReach;
import dev.clew.puzzle.sokoban.board.Position;
import dev.clew.puzzle.sokoban.board.PushBoard;
import dev.clew.puzzle.sokoban.board.Warehouse;
import dev.clew.puzzle.sokoban.pruning.Corrals;
import dev.clew.puzzle.sokoban.pruning.FloorSymmetries;
import dev.clew.puzzle.sokoban.pruning.Room;
import dev.clew.search.Bounds;
import dev.clew.search.Outcome;
import dev.clew.search.Search;
import dev.clew.search.budget.Budget;
import dev.clew.search.matching.Matching;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Holds each pruning and each search to a plain breadth-first search, from many positions of a
 * level.
 */
class PruningTest {
  /** Raise it with {@code -Dsokoban.levels} after a change to a pruning. */
  private static final int LEVELS = Integer.getInteger("sokoban.levels", 24);

  private record Case(Position start, int optimum, List<String> rows) {}

  private static final Map<Objective, List<Case>> CASES = new EnumMap<>(Objective.class);

  /** Positions reached in random levels, of which about half have a solution. */
  private static List<Case> cases(Objective objective) {
    return CASES.computeIfAbsent(objective, PruningTest::makeCases);
  }

  private static List<Case> makeCases(Objective objective) {
    Random random = new Random(objective == Objective.MOVES ? 0 : 1);
    List<Case> cases = new ArrayList<>();
    for (int round = 0; round < LEVELS; round++) {
      PlainSokoban level =
          PlainSokoban.random(random, 4 + round % 2, 5, 4 - round % 2 - round % 3 / 2, true);
      Warehouse warehouse = level.position(level.start).warehouse();
      var optima = new ArrayList<>(level.optima(objective == Objective.PUSHES).entrySet());
      Collections.shuffle(optima, random);
      int solvable = 0;
      int lost = 0;
      for (var position : optima) {
        Position start = PlainSokoban.position(warehouse, position.getKey());
        int optimum = position.getValue();
        Room room = new Room(start);
        if (room.whyUnsolvable().isPresent()) {
          assertThat(optimum)
              .as("a dead square or frozen box in %s", level.rows)
              .isEqualTo(UNSOLVABLE);
        } else if (optimum != 0 && (optimum == UNSOLVABLE ? lost++ : solvable++) < 25) {
          cases.add(new Case(room.alone(), optimum, level.rows));
        }
      }
    }
    assertThat(cases).filteredOn(next -> next.optimum() == UNSOLVABLE).hasSizeGreaterThan(100);
    assertThat(cases).filteredOn(next -> next.optimum() > 3).hasSizeGreaterThan(100);
    return cases;
  }

  private static Search search(int maxMoves) {
    return new Search(Budget.of(60_000, 1 << 26), maxMoves);
  }

  private static void assertSolves(Position start, int[] steps) {
    List<String> rows = PlainSokoban.rowsOf(start);
    PlainSokoban level = new PlainSokoban(rows);
    assertThat(level.isGoal(level.play(new MoveNames(steps, Lurd::nameOf))))
        .as("%s", rows)
        .isTrue();
  }

  private static void assertExact(
      Case next, Objective objective, Function<Search, Outcome> method) {
    Search search = search(Bounds.ANY_LENGTH);
    Outcome outcome = method.apply(search);
    if (next.optimum() == UNSOLVABLE) {
      assertThat(outcome).as("%s", next.rows()).isInstanceOf(Outcome.Unsolvable.class);
      return;
    }
    int[] steps = ((Outcome.Solved) outcome).moves();
    assertSolves(next.start(), steps);
    assertThat(objective.costOf(steps)).as("%s", next.rows()).isEqualTo(next.optimum());
    assertThat(search.bounds().lower()).isLessThanOrEqualTo(next.optimum());
    if (objective == Objective.MOVES) {
      Search enough = search(next.optimum());
      assertThat(enough.run(() -> method.apply(enough))).isInstanceOf(Outcome.Solved.class);
      Search tooFew = search(next.optimum() - 1);
      assertThat(tooFew.run(() -> method.apply(tooFew))).isInstanceOf(Outcome.OverMaxMoves.class);
    }
  }

  @ParameterizedTest
  @EnumSource
  void bitboardsAreExact(Objective objective) {
    for (Case next : cases(objective)) {
      BitFloor floor = Objects.requireNonNull(BitFloor.of(next.start().warehouse()));
      assertExact(
          next, objective, search -> BitboardSearch.solve(floor, next.start(), objective, search));
    }
  }

  @ParameterizedTest
  @EnumSource
  void twoWayAStarIsExact(Objective objective) {
    for (Case next : cases(objective)) {
      assertExact(
          next, objective, search -> SokobanStrategy.solveLarge(next.start(), objective, search));
    }
  }

  /** These are too large for the plain search, and reach the last bit of a bitboard. */
  @ParameterizedTest
  @EnumSource
  void theTwoExactSearchesAgreeOnLargerLevels(Objective objective) {
    Random random = new Random(7);
    for (int round = 0; round < LEVELS; round++) {
      int rows = 8 >> round % 2;
      PlainSokoban level = PlainSokoban.random(random, rows, 64 / rows, 3 + round % 2, true);
      Position start = new Room(level.position(level.start)).alone();
      if (!start.isSolved()) {
        BitFloor floor = Objects.requireNonNull(BitFloor.of(start.warehouse()));
        var solved =
            (Outcome.Solved)
                BitboardSearch.solve(floor, start, objective, search(Bounds.ANY_LENGTH));
        assertSolves(start, solved.moves());
        assertExact(
            new Case(start, objective.costOf(solved.moves()), level.rows),
            objective,
            search -> SokobanStrategy.solveLarge(start, objective, search));
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void theAnytimeSearchFindsASolutionJustWhereThereIsOne(Objective objective) {
    for (Case next : cases(objective)) {
      SharedSolve shared = new SharedSolve(next.start(), objective, search(Bounds.ANY_LENGTH));
      int bound = shared.distances.firstBound();
      if (next.optimum() != UNSOLVABLE) {
        assertThat(bound).isLessThanOrEqualTo(next.optimum());
      }
      AnytimeSearch anytime = new AnytimeSearch(shared);
      while (bound != Matching.IMPOSSIBLE && !anytime.isDone()) {
        anytime.advance(100);
      }
      assertThat(shared.hasSolution())
          .as("%s", next.rows())
          .isEqualTo(next.optimum() != UNSOLVABLE);
      if (shared.hasSolution()) {
        assertSolves(next.start(), shared.search.bounds().best());
      }
    }
  }

  /** Each level is drawn so that one of the square's groups of symmetries keeps it. */
  @ParameterizedTest
  @EnumSource
  void foldingSymmetricPositionsKeepsTheOptimum(Objective objective) {
    Random random = new Random(9);
    Map<Integer, Integer> solvedBySymmetries = new TreeMap<>();
    for (int round = 0; round < 10 * LEVELS; round++) {
      PlainSokoban level = symmetricLevel(random, 6 + round % 2, round / 2 % 6);
      Room room = new Room(level.position(level.start));
      Position start = room.alone();
      if (room.whyUnsolvable().isEmpty() && !start.isSolved()) {
        BitFloor floor = Objects.requireNonNull(BitFloor.of(start.warehouse()));
        int optimum = UNSOLVABLE;
        if (BitboardSearch.solve(floor, start, objective, search(Bounds.ANY_LENGTH))
            instanceof Outcome.Solved solved) {
          optimum = objective.costOf(solved.moves());
          solvedBySymmetries.merge(new FloorSymmetries(start).count(), 1, Integer::sum);
        }
        assertExact(
            new Case(start, optimum, level.rows),
            objective,
            search -> SokobanStrategy.solveLarge(start, objective, search));
      }
    }
    assertThat(solvedBySymmetries).containsKeys(2, 4, 8);
  }

  private static PlainSokoban symmetricLevel(Random random, int side, int group) {
    UnaryOperator<Integer> mirror = cell -> cell / side * side + side - 1 - cell % side;
    UnaryOperator<Integer> transpose = cell -> cell % side * side + cell / side;
    UnaryOperator<Integer> halfTurn = cell -> side * side - 1 - cell;
    UnaryOperator<Integer> quarterTurn = cell -> mirror.apply(transpose.apply(cell));
    List<UnaryOperator<Integer>> generators =
        List.of(
                List.of(mirror),
                List.of(transpose),
                List.of(halfTurn),
                List.of(quarterTurn),
                List.of(mirror, halfTurn),
                List.of(mirror, transpose))
            .get(group);
    while (true) {
      char[] marks = "-".repeat(side * side).toCharArray();
      for (char mark : (group < 3 ? "####$$.." : "##$.").toCharArray()) {
        paint(marks, random.nextInt(marks.length), mark, generators);
      }
      String text = new String(marks);
      int player = text.indexOf('-', random.nextInt(marks.length));
      int boxes = text.replaceAll("[^$]", "").length();
      if (player >= 0 && boxes <= 4 && boxes == text.replaceAll("[^.]", "").length()) {
        marks[player] = '@';
        return new PlainSokoban(
            IntStream.range(0, side).mapToObj(row -> new String(marks, row * side, side)).toList());
      }
    }
  }

  private static void paint(
      char[] marks, int cell, char mark, List<UnaryOperator<Integer>> generators) {
    if (marks[cell] == '-') {
      marks[cell] = mark;
      generators.forEach(image -> paint(marks, image.apply(cell), mark, generators));
    }
  }

  @Test
  void corralsKeepAnOptimalPushInEveryPosition() {
    Random random = new Random(3);
    int pruned = 0;
    for (int round = 0; round < LEVELS; round++) {
      PlainSokoban level = PlainSokoban.random(random, 4, 5, 3 + round % 3, true);
      Warehouse warehouse = level.position(level.start).warehouse();
      Map<PlainSokoban.State, Integer> optima = level.optima(true);
      for (var position : optima.entrySet()) {
        if (position.getValue() > 0) {
          Position start = PlainSokoban.position(warehouse, position.getKey());
          PushBoard board = new PushBoard(start);
          PlayerReach reach = new PlayerReach(board);
          reach.walkFrom(start.player());
          int[] pushes = new int[4 * start.boxes().length];
          int legal = reach.listMoves(Heading.PUSH, pushes);
          int kept = new Corrals(board, reach).prune(pushes, legal, Objective.PUSHES);
          pruned += legal - kept;
          assertThat(
                  Arrays.stream(pushes, 0, kept).mapToObj(push -> optima.get(after(start, push))))
              .as("%s", level.rows)
              .contains(position.getValue() - 1);
        }
      }
    }
    assertThat(pruned).isGreaterThan(300);
  }

  private static PlainSokoban.State after(Position start, int push) {
    PushBoard board = new PushBoard(start);
    int box = Lurd.boxOf(push);
    board.moveBox(box, box + start.warehouse().offset(Lurd.directionOf(push)));
    return new PlainSokoban(PlainSokoban.rowsOf(board.position(box))).start;
  }

  /** Each end stores the bound back to itself too, and the other end prunes by that. */
  @ParameterizedTest
  @EnumSource
  void theBoundsAfterAMoveAreThoseOfAFreshMatching(Heading heading) {
    Random random = new Random(5);
    for (Case next : cases(Objective.PUSHES)) {
      if (next.optimum() == UNSOLVABLE) {
        continue;
      }
      Position start = next.start();
      SharedSolve shared = new SharedSolve(start, Objective.PUSHES, search(Bounds.ANY_LENGTH));
      SearchEnd end = new SearchEnd(heading, shared);
      CellPacking packing = new CellPacking(start.warehouse());
      int[] boxes = (heading == Heading.PUSH ? start.boxes() : start.warehouse().targets()).clone();
      long[] state = packing.pack(0, boxes);
      int player = start.player();
      for (int step = 0; step < 20 && Arrays.binarySearch(boxes, player) < 0; step++) {
        end.load(state, player);
        int count = end.listMoves(Objective.MOVES);
        if (count == 0) {
          break;
        }
        int move = end.moves[random.nextInt(count)];
        end.packAfter(move, FloorSymmetries.IDENTITY, state);
        packing.unpack(state, 0, boxes);
        player = end.playerAfter(move);
        int ahead = freshBound(boxes, shared.distances.by(heading));
        assertThat(end.boundAfter(move, heading)).as("%s", next.rows()).isEqualTo(ahead);
        assertThat(end.boundAfter(move, heading.reverse()))
            .as("%s", next.rows())
            .isEqualTo(freshBound(boxes, shared.distances.by(heading.reverse())));
        if (ahead == Matching.IMPOSSIBLE) {
          break;
        }
      }
    }
  }

  private static int freshBound(int[] boxes, int[][] distances) {
    Matching matching = new Matching(boxes.length);
    for (int box = 0; box < boxes.length; box++) {
      matching.setRow(box, distances[boxes[box]]);
    }
    return matching.solve();
  }
}
