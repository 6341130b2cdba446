package dev.clew.puzzle.maze.grid;



/** Rows as a byte a character. */
public final class Latin1 {
  public Latin1(int length) {}

  public byte[] bytesOf(String row) {
    return RowPacker.bytesOf(row);
  }
}
