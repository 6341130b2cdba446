package dev.clew.puzzle.maze;

import dev.clew.puzzle.Field;
import dev.clew.puzzle.Game;
import dev.clew.puzzle.GridWalk;
import dev.clew.puzzle.Kind;
import dev.clew.puzzle.MoveNames;
import dev.clew.puzzle.Puzzle;
import dev.clew.puzzle.Scene;
import dev.clew.puzzle.Scene.Cell;
import dev.clew.puzzle.maze.carve.MazeCarver;
import dev.clew.puzzle.maze.flood.ShortestWays;
import dev.clew.puzzle.maze.grid.BitLines;
import dev.clew.puzzle.maze.grid.Grid;
import dev.clew.puzzle.maze.grid.Step;
import dev.clew.puzzle.maze.grid.Trip;
import dev.clew.puzzle.maze.grid.Turns;
import dev.clew.puzzle.maze.legend.StartMark;
import dev.clew.puzzle.maze.read.MazeReader;
import dev.clew.search.Outcome;
import dev.clew.search.Search;
import dev.clew.search.StateSpace;
import dev.clew.search.algorithm.Algorithm;
import dev.clew.search.analysis.OptimalPaths;
import dev.clew.search.budget.Budget;
import dev.clew.tables.Tables;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** A plain maze: a walk from a start to any goal, over a grid's open cells. */
public final class Maze implements GridWalk {
  public static final Kind KIND = new Kind(Maze::read, List.of(), List.of());

  final Trip trip;
  private final Grid grid;
  private final Cell start;

  Maze(Trip trip) {
    this.trip = trip;
    this.grid = trip.grid();
    this.start = trip.start();
  }

  static Puzzle read(Field puzzle, Budget budget) {
    return MazeReader.read(puzzle, budget).place(puzzle, Maze::new);
  }

  @Override
  public Outcome solve(Search search, Tables tables) {
    return new MazeStrategy(trip, search).solve();
  }

  @Override
  public Optional<String> whyUnsolvable(Search search) {
    Outcome anyWay = MazeStrategy.anyWay(trip, search.budget());
    return anyWay instanceof Outcome.Unsolvable proof
        ? Optional.of(proof.reason())
        : Optional.empty();
  }

  @Override
  public StateSpace space(Search search) {
    return new MazeSpace(trip, search);
  }

  /**
   * A general algorithm rounds √2. Where its answer costs so much that the rounding could have
   * misled it, A* runs over the same cells in exact arithmetic. The answer stands unless that finds
   * a cheaper one.
   */
  @Override
  public Outcome confirm(Outcome found, Search search) {
    if (!(found instanceof Outcome.Solved solved) || isExactUpTo(measureOf(solved.moves()))) {
      return found;
    }
    trip.offer(solved.moves(), search);
    String named = search.method();
    Budget budget = search.budget();
    int[] exact = new GridRouter(grid, budget).cellByCell(trip, search).moves(budget);
    boolean stands = trip.costOf(exact).equals(trip.costOf(solved.moves()));
    search.using(stands ? named : Algorithm.ASTAR.label());
    return stands ? found : Outcome.optimal(exact);
  }

  private boolean isExactUpTo(double cost) {
    return !grid.diagonal || grid.metric.orders(cost);
  }

  @Override
  public Optional<Weights> weights() {
    if (!grid.weighted) {
      return Optional.empty();
    }
    return Optional.of(
        new Weights() {
          @Override
          public double costOf(int[] moves) {
            return trip.costOf(moves).value();
          }

          @Override
          public double bound(long proved) {
            return (double) proved / grid.metric.straight();
          }

          @Override
          public boolean isExactUpTo(double cost) {
            return Maze.this.isExactUpTo(cost);
          }
        });
  }

  @Override
  public Optional<OptimalPaths> optimalPaths(int[] solution, Search search, Tables tables) {
    return MazeStrategy.suitsFlood(grid) && trip.goals().isSingle()
        ? Optional.of(ShortestWays.count(trip, solution.length, search))
        : GridWalk.super.optimalPaths(solution, search, tables);
  }

  @Override
  public List<String> namesOf(int[] moves) {
    return new MoveNames(moves, move -> Step.of(move).name());
  }

  @Override
  public Game newGame(Budget budget) {
    return new MazeGame(trip);
  }

  @Override
  public Puzzle startingAt(long[] state) {
    return new Maze(trip.from(cellOf(state)));
  }

  @Override
  public @Nullable Puzzle withStart(IntUnaryOperator choose) {
    Cell cell = new Cell(choose.applyAsInt(grid.rows()), choose.applyAsInt(grid.cols()));
    return grid.cells.isOpen(cell.row(), cell.col()) ? new Maze(trip.from(cell)) : null;
  }

  @Override
  public Map<String, Object> toRequest(Field template) {
    return StartMark.moveTo(start, template);
  }

  @Override
  public Optional<Map<String, Object>> carve(int par, RandomGenerator random, Budget budget) {
    return grid.weighted
        ? GridWalk.super.carve(par, random, budget)
        : MazeCarver.carve(grid, par, random, budget);
  }

  @Override
  public String whyIllegal(String move) {
    Step step = Step.named(move);
    if (step == null) {
      return "the moves are " + (grid.diagonal ? "U, D, L, R, UL, UR, DL and DR" : "U, D, L and R");
    }
    if (step.isDiagonal() && !grid.diagonal) {
      return "a diagonal step needs \"diagonal\": true";
    }
    Cell to = after(start, step);
    String attempt = "from " + Grid.describe(start) + " it";
    if (!grid.cells.contains(to.row(), to.col())) {
      return attempt + " leaves the grid";
    }
    return grid.cells.isOpen(to.row(), to.col())
        ? attempt + " cuts a corner; both cells beside a diagonal step must be open"
        : attempt + " runs into the wall at " + Grid.describe(to);
  }

  @Override
  public Scene scene(int[] moves) {
    List<Cell> path = new ArrayList<>(moves.length + 1);
    path.add(start);
    for (int move : moves) {
      path.add(after(path.get(path.size() - 1), Step.of(move)));
    }
    return new Scene.Walk(
        grid.cells.rows, grid.cells.cols, grid::costAt, path, trip.goals().cells(), List.of());
  }

  @Override
  public Cell cellOf(long[] state) {
    return BitLines.cellInRows(grid.cells, (int) state[0]);
  }

  @Override
  public boolean movesOneCellAtATime() {
    return true;
  }

  @Override
  public int[] cornersOf(int[] moves) {
    return Turns.of(start, moves);
  }

  private static Cell after(Cell cell, Step step) {
    return new Cell(cell.row() + step.down, cell.col() + step.right);
  }
}
