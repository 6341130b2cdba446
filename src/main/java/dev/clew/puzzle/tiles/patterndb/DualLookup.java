package dev.clew.puzzle.tiles.patterndb;

import static dev.clew.puzzle.tiles.patterndb.PatternIndex.TRACK_WORDS;

import dev.clew.puzzle.tiles.board.Shape;
import dev.clew.puzzle.tiles.board.TileBoard;

/**
 * A board in two {@link TableView}s of one table. Each gives a lower bound, and the higher one
 * counts.
 *
 * <p>A move is 4 times the blank's cell before it, plus its direction.
 */
public final class DualLookup {
  static final int MOVE_BITS = 6;

  /** An arrival is the move that led to a node, or this plus the blank's cell at the root. */
  private static final int ROOT = 1 << MOVE_BITS;

  private static final int COUNT_SHIFT = 4 * MOVE_BITS;
  private static final int MOVE_MASK = ROOT - 1;

  final PatternIndex index;
  final long[] table;

  /** The solved board, in the first view. */
  final long goal;

  private final Shape shape;
  private final long[] tracks = new long[2 * TRACK_WORDS];
  private final int[] heuristics = new int[2];
  private int blank;

  /** By view and move: the step for {@link PatternIndex#slide}. */
  private final long[] steps = new long[2 << MOVE_BITS];

  /**
   * By arrival, the moves that go on from there.
   *
   * <pre>
   *   bit  26    24 23    18 17    12 11     6 5      0
   *       | count  | move 3 | move 2 | move 1 | move 0 |
   * </pre>
   */
  private final int[] onward = new int[ROOT + PatternLayouts.MOST_CELLS];

  /** A bit a move: whether the first view sees it as vertical. */
  private long secondIsCheaper;

  public DualLookup(TileBoard board, PatternTable recipe, long[] table) {
    this.table = table;
    index = recipe.index();
    shape = board.shape;
    blank = board.blank;
    TableView[] views = {TableView.ranked(0, board, recipe), TableView.ranked(1, board, recipe)};
    goal = views[0].pack(board.goal());
    for (int i = 0; i < views.length; i++) {
      int cell = views[i].cellOf(blank);
      long[] track = index.track(views[i].pack(board.homes()), cell, table);
      System.arraycopy(track, 0, tracks, i * TRACK_WORDS, TRACK_WORDS);
      heuristics[i] = index.distance(track, cell, table) - views[i].handicap;
    }
    for (int cell = 0; cell < shape.cells; cell++) {
      onward[ROOT + cell] = packMoves(cell, shape.directionsFrom(cell));
      for (int left = shape.directionsFrom(cell); left != 0; left &= left - 1) {
        describeMove(cell, Integer.numberOfTrailingZeros(left), views);
      }
    }
  }

  private void describeMove(int cell, int direction, TableView[] views) {
    int move = moveOf(cell, direction);
    int next = shape.beside(cell, direction);
    onward[move] = packMoves(next, shape.directionsOnFrom(next, direction));
    steps[move] = views[0].step(next, cell);
    steps[ROOT + move] = views[1].step(next, cell);
    if (!PatternIndex.isSideways(steps[move])) {
      secondIsCheaper |= 1L << move;
    }
  }

  private static int packMoves(int cell, int directions) {
    int moves = Integer.bitCount(directions) << COUNT_SHIFT;
    for (int shift = 0; directions != 0; directions &= directions - 1, shift += MOVE_BITS) {
      moves |= moveOf(cell, Integer.numberOfTrailingZeros(directions)) << shift;
    }
    return moves;
  }

  private static int moveOf(int cell, int direction) {
    return cell * 4 + direction;
  }

  static int directionOf(int move) {
    return move & 3;
  }

  /** The arrival at the board as it stands. */
  int start() {
    return ROOT + blank;
  }

  public int heuristic(int view) {
    return heuristics[view];
  }

  void copyTrack(int view, long[] into, int at) {
    System.arraycopy(tracks, view * TRACK_WORDS, into, at, TRACK_WORDS);
  }

  /** Moves the board on. */
  void play(int direction) {
    for (int view = 0; view < 2; view++) {
      long step = step((view << MOVE_BITS) + moveOf(blank, direction));
      heuristics[view] += 2 * (int) index.move(tracks, view * TRACK_WORDS, step, table) - 1;
    }
    blank = shape.beside(blank, direction);
  }

  /**
   * Appends the moves after an arrival, each joined to {@code tag}, and returns the new count. It
   * writes four whatever their number, which is faster than a loop whose length varies.
   */
  int listMoves(int arrival, int tag, int[] into, int count) {
    int moves = onward[arrival];
    into[count] = tag | (moves & MOVE_MASK);
    into[count + 1] = tag | ((moves >>> MOVE_BITS) & MOVE_MASK);
    into[count + 2] = tag | ((moves >>> (2 * MOVE_BITS)) & MOVE_MASK);
    into[count + 3] = tag | ((moves >>> (3 * MOVE_BITS)) & MOVE_MASK);
    return count + (moves >>> COUNT_SHIFT);
  }

  /** For {@link PatternIndex#slide}, by a view's number above a move. */
  long step(int viewAndMove) {
    return steps[viewAndMove];
  }

  /** The second view if the first sees this move as vertical, else the first. */
  int cheaperView(int move) {
    return (int) (secondIsCheaper >>> move) & 1;
  }
}
