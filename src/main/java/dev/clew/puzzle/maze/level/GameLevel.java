package dev.clew.puzzle.maze.level;

import dev.clew.puzzle.Field;
import dev.clew.puzzle.Game;
import dev.clew.puzzle.GridWalk;
import dev.clew.puzzle.MoveNames;
import dev.clew.puzzle.Puzzle;
import dev.clew.puzzle.Scene;
import dev.clew.puzzle.Scene.Cell;
import dev.clew.puzzle.UserText;
import dev.clew.puzzle.maze.grid.Grid;
import dev.clew.puzzle.maze.grid.Step;
import dev.clew.puzzle.maze.grid.Turns;
import dev.clew.puzzle.maze.legend.CellRole;
import dev.clew.puzzle.maze.legend.StartMark;
import dev.clew.puzzle.maze.level.route.LevelStrategy;
import dev.clew.puzzle.maze.level.rules.LevelMap;
import dev.clew.puzzle.maze.level.rules.Player;
import dev.clew.puzzle.maze.level.rules.Quest;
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
import org.jspecify.annotations.Nullable;

/** A maze with coins, keys, doors, locks, one-way cells, ice or portals. */
public final class GameLevel implements GridWalk {
  private static final long PROOF_STEPS = 1_000_000;

  final Quest quest;

  private final LevelMap map;
  private final Grid grid;

  GameLevel(Quest quest) {
    this.quest = quest;
    this.map = quest.map();
    this.grid = map.grid;
  }

  /** With no goals, the last coin ends the level. */
  public static GameLevel of(LevelMap map, Cell start, List<Cell> goals) {
    int[] cells = goals.stream().mapToInt(map::numberOf).sorted().toArray();
    return new GameLevel(new Quest(map, map.numberOf(start), 0, cells));
  }

  @Override
  public Outcome solve(Search search, Tables tables) {
    Budget budget = search.budget();
    if (LevelStrategy.isSlowToMap(map)) {
      // A rough bound first, in case a limit comes before the graph is ready.
      LevelHeuristic rough = new LevelHeuristic(quest, /* withTables= */ false, budget);
      search.bounds().proveAtLeast(rough.estimate(quest.start(), quest.taken()));
    }
    return budget
        .scoped(() -> new LevelStrategy(quest, search).solve())
        .orElseGet(() -> Algorithm.ASTAR.solve(space(search), search));
  }

  @Override
  public StateSpace space(Search search) {
    return new LevelSpace(quest, search.budget());
  }

  /** A short search of the graph between items settles most levels. */
  @Override
  public Optional<String> whyUnsolvable(Search search) {
    Budget budget = search.budget();
    return budget
        .tryFor(
            PROOF_STEPS + 16L * map.size(),
            () -> new LevelStrategy(quest, new Search(budget)).solve())
        .flatMap(outcome -> outcome)
        .map(outcome -> outcome instanceof Outcome.Unsolvable proof ? proof.reason() : null);
  }

  @Override
  public Optional<Weights> weights() {
    return grid.weighted ? Optional.of(this::costOf) : Optional.empty();
  }

  private double costOf(int[] moves) {
    Player player = new Player(quest);
    Arrays.stream(moves).forEach(player::move);
    return (double) player.cost();
  }

  @Override
  public List<String> namesOf(int[] moves) {
    return new MoveNames(moves, move -> Step.of(move).name());
  }

  @Override
  public Game newGame(Budget budget) {
    return new LevelGame(quest, budget);
  }

  @Override
  public String whyIllegal(String move) {
    Step step = Step.named(move);
    if (step == null || step.isDiagonal()) {
      return "the moves are U, D, L and R";
    }
    Cell from = map.cellAt(quest.start());
    Cell to = new Cell(from.row() + step.down, from.col() + step.right);
    String attempt = "from " + Grid.describe(from) + " it ";
    if (!grid.cells.contains(to.row(), to.col())) {
      return attempt + "leaves the grid";
    }
    CellRole role = map.roleAt(to.row(), to.col());
    String place = " at " + Grid.describe(to);
    String noKey = place + ", and no key " + UserText.quote(role.name()) + " is held";
    return attempt
        + switch (role.type()) {
          case DOOR -> "meets the door" + noKey;
          case LOCK -> "meets the lock" + noKey;
          case ONE_WAY ->
              "meets the one-way cell" + place + ", which only " + role.name() + " can enter";
          default -> "runs into the wall" + place;
        };
  }

  @Override
  public Scene scene(int[] moves) {
    List<Cell> path = new ArrayList<>(List.of(map.cellAt(quest.start())));
    Player player = new Player(quest);
    for (int move : moves) {
      int cell = player.cell();
      player.move(move);
      do {
        cell += map.offset(move);
        path.add(map.cellAt(cell));
      } while (cell != map.throughPortal(player.cell()));
      if (cell != player.cell()) {
        path.add(map.cellAt(player.cell()));
      }
    }
    List<Cell> goals = Arrays.stream(quest.goals()).mapToObj(map::cellAt).toList();
    return new Scene.Walk(grid.rows(), grid.cols(), grid::costAt, path, goals, features());
  }

  /** Without the items that are already taken. */
  private List<Scene.Feature> features() {
    List<Scene.Feature> features = new ArrayList<>();
    for (int row = 0; row < grid.rows(); row++) {
      for (int col = 0; col < grid.cols(); col++) {
        CellRole role = map.roleAt(row, col);
        Scene.Role feature = role.feature();
        Cell cell = new Cell(row, col);
        if (feature != null && (map.takenAfter(map.numberOf(cell), 0) & quest.taken()) == 0) {
          features.add(new Scene.Feature(cell, feature, role.name()));
        }
      }
    }
    return features;
  }

  @Override
  public Puzzle startingAt(long[] state) {
    return new GameLevel(LevelSpace.questFrom(state, quest));
  }

  @Override
  public @Nullable Puzzle withStart(IntUnaryOperator choose) {
    Cell cell = new Cell(choose.applyAsInt(grid.rows()), choose.applyAsInt(grid.cols()));
    return grid.cells.isOpen(cell.row(), cell.col())
        ? new GameLevel(quest.from(map.numberOf(cell), 0))
        : null;
  }

  /** A request cannot say that items are taken, so it has them all back in their places. */
  @Override
  public Map<String, Object> toRequest(Field template) {
    return StartMark.moveTo(map.cellAt(quest.start()), template);
  }

  @Override
  public Cell cellOf(long[] state) {
    return map.cellAt((int) state[0]);
  }

  @Override
  public boolean movesOneCellAtATime() {
    return !map.hasIce && !map.hasPortals();
  }

  @Override
  public int[] cornersOf(int[] moves) {
    return Turns.of(map.cellAt(quest.start()), moves);
  }
}
