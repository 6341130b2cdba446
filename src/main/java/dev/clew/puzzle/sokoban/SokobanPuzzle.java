package dev.clew.puzzle.sokoban;

import dev.clew.puzzle.Field;
import dev.clew.puzzle.Game;
import dev.clew.puzzle.Kind;
import dev.clew.puzzle.MoveNames;
import dev.clew.puzzle.Puzzle;
import dev.clew.puzzle.Scene;
import dev.clew.puzzle.sokoban.board.CellPacking;
import dev.clew.puzzle.sokoban.board.Lurd;
import dev.clew.puzzle.sokoban.board.Objective;
import dev.clew.puzzle.sokoban.board.Position;
import dev.clew.puzzle.sokoban.board.Walks;
import dev.clew.puzzle.sokoban.pruning.Room;
import dev.clew.puzzle.sokoban.solver.SokobanStrategy;
import dev.clew.search.Outcome;
import dev.clew.search.Search;
import dev.clew.search.StateSpace;
import dev.clew.search.algorithm.Algorithm;
import dev.clew.search.budget.Budget;
import dev.clew.tables.Tables;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;

/** A player who pushes boxes, one at a time, until each stands on a target. */
public final class SokobanPuzzle implements Puzzle {
  public static final Kind KIND = new Kind(SokobanPuzzle::read);

  private static final List<String> FIELDS = List.of("type", "grid", "minimize");

  private static final Weights PUSH_WEIGHTS =
      new Weights() {
        @Override
        public double costOf(int[] moves) {
          return Lurd.countPushes(moves);
        }

        @Override
        public boolean hasFreeMoves() {
          return true;
        }
      };

  private final Position start;
  private final Objective objective;

  SokobanPuzzle(Position start, Objective objective) {
    this.start = start;
    this.objective = objective;
  }

  private static Puzzle read(Field puzzle) {
    puzzle.allowOnly(FIELDS);
    Field minimize = puzzle.get("minimize");
    Objective objective =
        minimize.isPresent()
            ? minimize.asOneOf(
                List.of(Objective.values()), it -> it.name().toLowerCase(Locale.ROOT))
            : Objective.MOVES;
    return new SokobanPuzzle(Xsb.read(puzzle.get("grid")), objective);
  }

  @Override
  public Outcome solve(Search search, Tables tables) {
    return SokobanStrategy.solve(start, objective, search);
  }

  @Override
  public Outcome solve(Algorithm algorithm, Search search) {
    if (objective == Objective.MOVES) {
      return algorithm.solve(space(search), search);
    }
    Outcome outcome = algorithm.solve(new PushSpace(start, search.budget()), search);
    return outcome instanceof Outcome.Solved pushes
        ? new Outcome.Solved(
            Walks.stepsOf(start, pushes.moves(), search.budget()), pushes.optimal())
        : outcome;
  }

  @Override
  public StateSpace space(Search search) {
    return new StepSpace(start, objective, search.budget());
  }

  @Override
  public Optional<String> whyUnsolvable(Search search) {
    return new Room(start).whyUnsolvable();
  }

  @Override
  public Optional<Weights> weights() {
    return objective == Objective.PUSHES ? Optional.of(PUSH_WEIGHTS) : Optional.empty();
  }

  @Override
  public List<String> namesOf(int[] moves) {
    return new MoveNames(moves, Lurd::nameOf);
  }

  @Override
  public Game newGame(Budget budget) {
    return new SokobanGame(start, objective);
  }

  @Override
  public String whyIllegal(String move) {
    return new SokobanGame(start, objective).whyIllegal(move);
  }

  @Override
  public Scene scene(int[] moves) {
    return SokobanScene.of(start, moves);
  }

  @Override
  public Puzzle startingAt(long[] state) {
    int[] boxes = new int[start.boxes().length];
    int player = new CellPacking(start.warehouse()).unpack(state, 0, boxes);
    return startingAt(new Position(start.warehouse(), player, boxes));
  }

  private Puzzle startingAt(Position position) {
    return new SokobanPuzzle(position, objective);
  }

  @Override
  public Puzzle withStart(IntUnaryOperator choose) {
    return startingAt(SokobanStarts.anew(start.warehouse(), choose));
  }

  @Override
  public Puzzle withOnePieceMoved(IntUnaryOperator choose) {
    return startingAt(SokobanStarts.withOneMoved(start, choose));
  }

  @Override
  public Map<String, Object> toRequest(Field template) {
    return template.with("grid", Xsb.write(start, template.get("grid")));
  }
}
