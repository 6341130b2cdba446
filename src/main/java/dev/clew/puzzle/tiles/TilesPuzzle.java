package dev.clew.puzzle.tiles;

import dev.clew.puzzle.Field;
import dev.clew.puzzle.Game;
import dev.clew.puzzle.Kind;
import dev.clew.puzzle.MoveNames;
import dev.clew.puzzle.Puzzle;
import dev.clew.puzzle.Scene;
import dev.clew.puzzle.tiles.board.Shape;
import dev.clew.puzzle.tiles.board.TileBoard;
import dev.clew.puzzle.tiles.patterndb.PatternSearch;
import dev.clew.puzzle.tiles.patterndb.PatternTable;
import dev.clew.search.Outcome;
import dev.clew.search.Search;
import dev.clew.search.StateSpace;
import dev.clew.search.analysis.OptimalPaths;
import dev.clew.search.budget.Budget;
import dev.clew.tables.Table;
import dev.clew.tables.Tables;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Numbered tiles and one blank in a rectangle. A move is the number of the tile that slides. */
public final class TilesPuzzle implements Puzzle {
  public static final Kind KIND = kind();

  private static final String[] NAMES = new String[Shape.MOST_CELLS];
  static final Map<String, Integer> TILE_NAMED = new HashMap<>();

  static {
    for (int tile = 0; tile < NAMES.length; tile++) {
      NAMES[tile] = Integer.toString(tile);
      TILE_NAMED.put(NAMES[tile], tile);
    }
  }

  private final Shape shape;
  private final byte[] tiles;
  private final byte[] goal;
  private final TileBoard board;

  TilesPuzzle(Shape shape, byte[] tiles, byte[] goal) {
    this.shape = shape;
    this.tiles = tiles;
    this.goal = goal;
    board = new TileBoard(shape, tiles, goal);
  }

  private static Kind kind() {
    List<Table> everyday = new ArrayList<>();
    List<Table> large = new ArrayList<>();
    for (PatternTable table : PatternTable.SMALL) {
      if (table.isExact()) {
        everyday.add(table);
      } else if (table.shape == PatternTable.LARGE.shape) {
        large.add(table);
      }
    }
    large.add(PatternTable.LARGE);
    return new Kind(
        (puzzle, budget) -> TilesReader.read(puzzle), List.copyOf(everyday), List.copyOf(large));
  }

  @Override
  public Outcome solve(Search search, Tables tables) {
    Optional<String> obstacle = whyUnsolvable(search);
    if (obstacle.isPresent()) {
      search.using(shape.isLine() ? "line" : "parity");
      return new Outcome.Unsolvable(obstacle.get());
    }
    return TilesStrategy.solve(board, search, tables);
  }

  @Override
  public StateSpace space(Search search) {
    return new TilesSpace(shape, tiles, goal);
  }

  @Override
  public Optional<String> whyUnsolvable(Search search) {
    return board.whyUnsolvable().map(reason -> reason + noteOnOtherGoal());
  }

  /** Published boards often mean the goal with the blank first, which may have the other parity. */
  private String noteOnOtherGoal() {
    byte[] blankFirst = new byte[shape.cells];
    for (int cell = 0; cell < shape.cells; cell++) {
      blankFirst[cell] = (byte) cell;
    }
    return Arrays.equals(goal, TilesReader.ascending(shape))
            && new TileBoard(shape, tiles, blankFirst).whyUnsolvable().isEmpty()
        ? "; it can be solved with the blank first (0, 1, 2, ...): if that is meant, give it as goal, or use --goal blank-first"
        : "";
  }

  /** A board that was hard to solve has had a table loaded, and counting uses it too. */
  @Override
  public Optional<OptimalPaths> optimalPaths(int[] solution, Search search, Tables tables) {
    TablePolicy.LoadedTable best = new TablePolicy(board, tables, search.budget()).bestLoaded();
    if (best == null || solution.length == 0) {
      return Puzzle.super.optimalPaths(solution, search, tables);
    }
    return Optional.of(
        new PatternSearch(board, best.table(), best.entries(), search).count(solution.length));
  }

  @Override
  public List<String> namesOf(int[] moves) {
    return new MoveNames(moves, tile -> NAMES[tile]);
  }

  @Override
  public Game newGame(Budget budget) {
    return new TilesGame(shape, tiles, goal);
  }

  @Override
  public Puzzle startingAt(long[] state) {
    return new TilesPuzzle(shape, new TilesSpace(shape, tiles, goal).unpack(state), goal);
  }

  /** Each solvable board comes from exactly one series of choices, and no other board comes. */
  @Override
  public Puzzle withStart(IntUnaryOperator choose) {
    int last = shape.cells - 1;
    byte[] start = goal.clone();
    int blank = choose.applyAsInt(shape.cells);
    shape.follow(shape.route(board.blankHome, blank), start, board.blankHome);
    if (shape.isLine()) {
      return new TilesPuzzle(shape, start, goal);
    }
    // The board is solvable now, and stays so after an even number of swaps of tiles. So shuffle
    // all tiles but the last two, and let those two make the number even.
    IntUnaryOperator cellOf = place -> place < blank ? place : place + 1;
    for (int place = 0; place < last - 2; place++) {
      int other = place + choose.applyAsInt(last - place);
      if (other != place) {
        swap(start, cellOf.applyAsInt(place), cellOf.applyAsInt(other));
        swap(start, cellOf.applyAsInt(last - 2), cellOf.applyAsInt(last - 1));
      }
    }
    return new TilesPuzzle(shape, start, goal);
  }

  private static void swap(byte[] tiles, int one, int other) {
    byte tile = tiles[one];
    tiles[one] = tiles[other];
    tiles[other] = tile;
  }

  @Override
  public Map<String, Object> toRequest(Field template) {
    List<List<Integer>> rows = new ArrayList<>();
    for (int first = 0; first < shape.cells; first += shape.cols) {
      rows.add(IntStream.range(first, first + shape.cols).mapToObj(at -> (int) tiles[at]).toList());
    }
    return template.with("board", rows);
  }

  @Override
  public String whyIllegal(String move) {
    StringJoiner movable = new StringJoiner(", ");
    for (int cell = 0; cell < shape.cells; cell++) {
      if (shape.distance(cell, board.blank) == 1) {
        movable.add(NAMES[tiles[cell]]);
      }
    }
    return "a move is the number of a tile beside the blank, which here is one of " + movable;
  }

  @Override
  public Scene scene(int[] moves) {
    List<String> places = new ArrayList<>();
    List<Scene.Piece> pieces = new ArrayList<>();
    int[] cellOf = new int[shape.cells];
    for (int cell = 0; cell < shape.cells; cell++) {
      places.add("row " + shape.row(cell) + ", col " + shape.col(cell));
      cellOf[tiles[cell]] = cell;
      if (tiles[cell] != 0) {
        pieces.add(new Scene.Piece(NAMES[tiles[cell]], cell));
      }
    }
    List<Scene.Arc> steps = new ArrayList<>();
    for (int tile : moves) {
      Scene.Arc step = new Scene.Arc(cellOf[tile], cellOf[0]);
      cellOf[0] = step.from();
      cellOf[tile] = step.to();
      steps.add(step);
    }
    return new Scene.Board(places, shape.cols, List.of(), pieces, steps);
  }
}
