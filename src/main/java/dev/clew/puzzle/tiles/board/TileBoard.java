package dev.clew.puzzle.tiles.board;

import java.util.Optional;

/**
 * A start and a goal in one: each tile is known by its home, the cell that the goal gives it. So
 * the searches and their tables never see the user's numbers, and every goal looks alike to them.
 */
public final class TileBoard {
  /** What the blank's cell holds: no cell's number. */
  public static final byte BLANK = Shape.MOST_CELLS;

  public final Shape shape;
  public final int blank;
  public final int blankHome;

  private final byte[] homes;
  private final byte[] tiles;
  private final byte[] goalTiles;

  /** Both arrays hold the user's numbers, with 0 for the blank. */
  public TileBoard(Shape shape, byte[] tiles, byte[] goal) {
    this.shape = shape;
    this.tiles = tiles;
    goalTiles = goal;
    blank = blankIn(tiles);
    blankHome = blankIn(goal);
    byte[] homeOf = homesByTile(goal);
    homes = new byte[shape.cells];
    for (int cell = 0; cell < homes.length; cell++) {
      homes[cell] = homeOf[tiles[cell]];
    }
  }

  public static byte[] homesByTile(byte[] goal) {
    byte[] homeOf = new byte[goal.length];
    for (int cell = 0; cell < goal.length; cell++) {
      homeOf[goal[cell]] = (byte) cell;
    }
    homeOf[0] = BLANK;
    return homeOf;
  }

  private static int blankIn(byte[] board) {
    int cell = 0;
    while (board[cell] != 0) {
      cell++;
    }
    return cell;
  }

  /** The same with start and goal exchanged. */
  public TileBoard reversed() {
    return new TileBoard(shape, goalTiles, tiles);
  }

  /** For each cell, the home of the tile on it. The caller may change the copy. */
  public byte[] homes() {
    return homes.clone();
  }

  /** The solved board, in the same terms. */
  public byte[] goal() {
    byte[] goal = new byte[shape.cells];
    for (int cell = 0; cell < goal.length; cell++) {
      goal[cell] = (byte) cell;
    }
    goal[blankHome] = BLANK;
    return goal;
  }

  /** The user's numbers of the tiles that slide as the blank takes these directions. */
  public int[] tilesMoved(int[] directions) {
    byte[] board = tiles.clone();
    int[] moved = new int[directions.length];
    int at = blank;
    for (int move = 0; move < moved.length; move++) {
      moved[move] = board[shape.beside(at, directions[move])];
      at = shape.slide(board, 0, at, directions[move]);
    }
    return moved;
  }

  /** Exact: empty if, and only if, the board has a solution. */
  public Optional<String> whyUnsolvable() {
    if (shape.isLine()) {
      return isInOrder()
          ? Optional.empty()
          : Optional.of(
              "in a single row or column tiles cannot pass each other, and the goal has them in"
                  + " another order");
    }
    int swaps = swapsToGoal();
    int steps = shape.distance(blank, blankHome);
    if ((swaps + steps) % 2 == 0) {
      return Optional.empty();
    }
    return Optional.of(
        "wrong parity: every move is one swap and one step of the blank, but the goal is an "
            + (swaps % 2 == 0 ? "even" : "odd")
            + " number of swaps away and the blank an "
            + (steps % 2 == 0 ? "even" : "odd")
            + " number of steps from its place");
  }

  private boolean isInOrder() {
    int last = -1;
    for (byte home : homes) {
      if (home != BLANK) {
        if (home < last) {
          return false;
        }
        last = home;
      }
    }
    return true;
  }

  private int swapsToGoal() {
    byte[] board = homes();
    board[blank] = (byte) blankHome;
    int swaps = 0;
    for (int cell = 0; cell < board.length; cell++) {
      while (board[cell] != cell) {
        byte home = board[cell];
        board[cell] = board[home];
        board[home] = home;
        swaps++;
      }
    }
    return swaps;
  }
}
