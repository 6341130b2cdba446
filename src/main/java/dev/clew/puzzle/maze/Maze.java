package dev.clew.puzzle.maze;

import dev.clew.puzzle.ExpandingGame;
import dev.clew.puzzle.Game;
import dev.clew.puzzle.GridWalk;
import dev.clew.puzzle.Kind;
import dev.clew.puzzle.MoveNames;
import dev.clew.puzzle.Puzzle;
import dev.clew.puzzle.Scene;
import dev.clew.puzzle.Scene.Cell;
import dev.clew.search.Outcome;
import dev.clew.search.Search;
import dev.clew.search.StateSpace;
import dev.clew.search.budget.Budget;
import dev.clew.tables.Tables;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A walk from a start to a goal over a grid's open cells. */
public final class Maze implements GridWalk {
  public static final Kind KIND = new Kind("maze", MazeReader::read, List.of(), List.of());

  final Grid grid;
  final Cell start;
  final Cell goal;
  final boolean diagonal;

  /** Whether the answer is a cost, not a number of moves. */
  final boolean weighted;

  Maze(Grid grid, Cell start, Cell goal, boolean diagonal, boolean weighted) {
    this.grid = grid;
    this.start = start;
    this.goal = goal;
    this.diagonal = diagonal;
    this.weighted = weighted;
  }

  @Override
  public Outcome solve(Search search, Tables tables) {
    return new Auto(this, search).solve();
  }

  /**
   * A diagonal step needs the cells beside it open, so it joins nothing that straight ones do not.
   */
  @Override
  public Optional<String> whyUnsolvable(Search search) {
    return Region.whyApart(grid.blocks, start, goal, search);
  }

  @Override
  public StateSpace space(Search search) {
    return new MazeSpace(this, search);
  }

  /** A general algorithm's answer stands unless it costs too much for {@link #metric} to order. */
  @Override
  public Outcome confirm(Outcome found, Search search) {
    if (diagonal
        && found instanceof Outcome.Solved solved
        && !metric().orders(costOf(solved.moves()))) {
      search.bounds().offer(solved.moves(), Long.MAX_VALUE);
      return new Auto(this, search).solve();
    }
    return found;
  }

  /** The units of the general algorithms' costs, and of every search's lower bound. */
  Metric metric() {
    return diagonal ? Metric.fitting(cells() * grid.legend.greatestCost()) : Metric.straightOnly(1);
  }

  /** The units of the keys in an {@link OpenList}. */
  Metric finestMetric() {
    return diagonal ? Metric.FINEST : Metric.straightOnly(Metric.FINEST.straight());
  }

  long cells() {
    return (long) grid.blocks.rows * grid.blocks.cols;
  }

  /**
   * Records the bound that an A* search has proved.
   *
   * @param rise how far its keys have risen, in {@link Metric#FINEST}
   * @param estimateFactor the cost a cell that its estimate assumes
   */
  void proveRise(double rise, int estimateFactor, Search search) {
    Metric metric = metric();
    long estimate =
        estimateFactor * metric.across(goal.row() - start.row(), goal.col() - start.col());
    double roundedDown = rise / Metric.FINEST.straight() * metric.straight() * (1 - 1e-12);
    search.bounds().proveAtLeast(estimate + (long) roundedDown);
  }

  @Override
  public Optional<Weights> weights() {
    if (!weighted) {
      return Optional.empty();
    }
    return Optional.of(
        new Weights() {
          @Override
          public double costOf(int[] moves) {
            return Maze.this.costOf(moves);
          }

          @Override
          public double bound(long proved) {
            return (double) proved / metric().straight();
          }
        });
  }

  /** Straight and diagonal costs are summed apart, so that rounding does not pile up. */
  private double costOf(int[] moves) {
    long straight = 0;
    long aslant = 0;
    int row = start.row();
    int col = start.col();
    for (int move : moves) {
      Step step = Step.of(move);
      row += step.down;
      col += step.right;
      if (step.isDiagonal()) {
        aslant += grid.costAt(row, col);
      } else {
        straight += grid.costAt(row, col);
      }
    }
    return straight + aslant * Math.sqrt(2);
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
    return Step.of(move).name();
  }

  @Override
  public Puzzle startingAt(long[] state) {
    return new Maze(grid, Lines.cellInRows(grid.blocks, (int) state[0]), goal, diagonal, weighted);
  }

  @Override
  public String whyIllegal(String move) {
    Step step =
        Arrays.stream(Step.values())
            .filter(s -> s.name().equalsIgnoreCase(move))
            .findAny()
            .orElse(null);
    if (step == null) {
      return "the moves are " + (diagonal ? "U, D, L, R, UL, UR, DL and DR" : "U, D, L and R");
    }
    if (step.isDiagonal() && !diagonal) {
      return "a diagonal step needs \"diagonal\": true";
    }
    Cell to = after(start, step);
    String attempt = "from " + describe(start) + " it";
    if (!grid.blocks.contains(to.row(), to.col())) {
      return attempt + " leaves the grid";
    }
    return grid.blocks.isOpen(to.row(), to.col())
        ? attempt + " cuts a corner; both cells beside a diagonal step must be open"
        : attempt + " runs into the wall at " + describe(to);
  }

  @Override
  public Scene scene(int[] moves) {
    List<Cell> path = new ArrayList<>(moves.length + 1);
    path.add(start);
    for (int move : moves) {
      path.add(after(path.get(path.size() - 1), Step.of(move)));
    }
    return new Scene.Walk(
        grid.blocks.rows, grid.blocks.cols, grid::costAt, path, List.of(goal), List.of());
  }

  @Override
  public Cell cellOf(long[] state) {
    return Lines.cellInRows(grid.blocks, (int) state[0]);
  }

  @Override
  public boolean movesOneCellAtATime() {
    return true;
  }

  @Override
  public int[] cornersOf(int[] moves) {
    IntStream.Builder corners = IntStream.builder().add(start.row()).add(start.col());
    Cell cell = start;
    for (int step = 0; step < moves.length; step++) {
      cell = after(cell, Step.of(moves[step]));
      if (step == moves.length - 1 || moves[step] != moves[step + 1]) {
        corners.add(cell.row()).add(cell.col());
      }
    }
    return corners.build().toArray();
  }

  private static Cell after(Cell cell, Step step) {
    return new Cell(cell.row() + step.down, cell.col() + step.right);
  }

  static String describe(Cell cell) {
    return "row " + cell.row() + ", col " + cell.col();
  }
}
