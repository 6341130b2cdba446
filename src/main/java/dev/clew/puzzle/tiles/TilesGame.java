package dev.clew.puzzle.tiles;

import dev.clew.puzzle.Game;
import dev.clew.puzzle.Puzzle;
import dev.clew.puzzle.tiles.board.Shape;
import dev.clew.search.StateSpace;
import java.util.Arrays;

/** A board being played. It keeps each tile's cell, so a move takes the same time on any board. */
final class TilesGame implements Game {
  private final Shape shape;
  private final byte[] tiles;
  private final byte[] goal;
  private final int[] cellOf;

  TilesGame(Shape shape, byte[] start, byte[] goal) {
    this.shape = shape;
    this.tiles = start.clone();
    this.goal = goal;
    cellOf = new int[shape.cells];
    for (int cell = 0; cell < shape.cells; cell++) {
      cellOf[tiles[cell]] = cell;
    }
  }

  @Override
  public int play(String name) {
    int tile = TilesPuzzle.TILE_NAMED.getOrDefault(name, 0);
    if (tile >= shape.cells || shape.distance(cellOf[tile], cellOf[0]) != 1) {
      return StateSpace.NO_MOVE;
    }
    int from = cellOf[tile];
    cellOf[tile] = cellOf[0];
    cellOf[0] = from;
    tiles[cellOf[tile]] = (byte) tile;
    tiles[from] = 0;
    return tile;
  }

  @Override
  public boolean isAtGoal() {
    return Arrays.equals(tiles, goal);
  }

  @Override
  public Puzzle position() {
    return new TilesPuzzle(shape, tiles.clone(), goal);
  }
}
