package dev.clew.puzzle.tiles;

import dev.clew.puzzle.tiles.board.LinearConflicts;
import dev.clew.puzzle.tiles.board.Shape;
import dev.clew.puzzle.tiles.board.TileBoard;
import dev.clew.search.StateSpace;
import dev.clew.search.Successors;

/**
 * Tiles for the general algorithms. A state is the board, with as few bits a cell as hold the
 * largest tile, and no cell split between two words. A move is the number of the tile.
 *
 * <pre>
 * word 0:  | ... | tile on cell 2 | tile on cell 1 | tile on cell 0 |
 * </pre>
 */
final class TilesSpace implements StateSpace {
  private final Shape shape;
  private final LinearConflicts heuristic;
  private final int bits;
  private final int words;
  private final long[] start;
  private final long[] goal;
  private final byte[] homeOf;

  // By cell: its word in a state, and its place in that word.
  private final int[] wordOf;
  private final int[] shiftOf;

  private final byte[] homes;

  TilesSpace(Shape shape, byte[] tiles, byte[] goalTiles) {
    this.shape = shape;
    heuristic = shape.heuristic();
    bits = Integer.SIZE - Integer.numberOfLeadingZeros(shape.cells - 1);
    int cellsPerWord = Long.SIZE / bits;
    words = (shape.cells + cellsPerWord - 1) / cellsPerWord;
    wordOf = new int[shape.cells];
    shiftOf = new int[shape.cells];
    for (int cell = 0; cell < shape.cells; cell++) {
      wordOf[cell] = cell / cellsPerWord;
      shiftOf[cell] = cell % cellsPerWord * bits;
    }
    start = pack(tiles);
    goal = pack(goalTiles);
    homeOf = TileBoard.homesByTile(goalTiles);
    homes = new byte[shape.cells];
  }

  private long[] pack(byte[] tiles) {
    long[] state = new long[words];
    for (int cell = 0; cell < shape.cells; cell++) {
      toggle(tiles[cell], cell, state, 0);
    }
    return state;
  }

  byte[] unpack(long[] state) {
    byte[] tiles = new byte[shape.cells];
    for (int cell = 0; cell < shape.cells; cell++) {
      tiles[cell] = (byte) tileAt(cell, state, 0);
    }
    return tiles;
  }

  @Override
  public long[] start() {
    return start;
  }

  @Override
  public long[] goal() {
    return goal;
  }

  @Override
  public int words() {
    return words;
  }

  @Override
  public boolean isReversible() {
    return true;
  }

  @Override
  public int maxBranching() {
    return 4;
  }

  @Override
  public int expand(long[] state, Successors children) {
    int blank = 0;
    while (tileAt(blank, state, 0) != 0) {
      blank++;
    }
    int count = 0;
    for (int left = shape.directionsFrom(blank); left != 0; left &= left - 1, count++) {
      int from = shape.beside(blank, Integer.numberOfTrailingZeros(left));
      int tile = tileAt(from, state, 0);
      for (int word = 0; word < words; word++) {
        children.states[count * words + word] = state[word];
      }
      toggle(tile, from, children.states, count * words);
      toggle(tile, blank, children.states, count * words);
      children.moves[count] = tile;
    }
    return count;
  }

  @Override
  public long heuristic(long[] states, int at) {
    for (int cell = 0; cell < shape.cells; cell++) {
      homes[cell] = homeOf[tileAt(cell, states, at)];
    }
    return heuristic.of(homes);
  }

  private int tileAt(int cell, long[] states, int at) {
    return (int) (states[at + wordOf[cell]] >>> shiftOf[cell]) & ((1 << bits) - 1);
  }

  private void toggle(long tile, int cell, long[] states, int at) {
    states[at + wordOf[cell]] ^= tile << shiftOf[cell];
  }
}
