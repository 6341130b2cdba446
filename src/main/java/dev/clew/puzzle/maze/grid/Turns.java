package dev.clew.puzzle.maze.grid;

import dev.clew.puzzle.Scene.Cell;
import java.util.stream.IntStream;

/** A walk of one cell a move, written as its turning points. */
public final class Turns {
  private Turns() {}

  /** The row and column of the start, of each turn and of the end, one after another. */
  public static int[] of(Cell start, int[] moves) {
    int row = start.row();
    int col = start.col();
    IntStream.Builder corners = IntStream.builder().add(row).add(col);
    for (int at = 0; at < moves.length; at++) {
      row += Step.of(moves[at]).down;
      col += Step.of(moves[at]).right;
      if (at == moves.length - 1 || moves[at] != moves[at + 1]) {
        corners.add(row).add(col);
      }
    }
    return corners.build().toArray();
  }
}
