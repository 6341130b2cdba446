package dev.clew.puzzle.maze.flood;

import static dev.clew.puzzle.maze.grid.OpenCells.SIDE;
import static dev.clew.puzzle.maze.grid.OpenCells.TOP_ROW;

import dev.clew.puzzle.maze.grid.OpenCells;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Works out the doors of a {@link Lattice} a row at a time, eight rooms to a long. */
final class DoorScanner {
  private final OpenCells grid;

  /** For each room of a row, its first column, and that of the door or wall to its right. */
  private final int[] roomCols;

  private final int[] doorCols;

  /** The lowest bit of the byte of each room that is not of the ring. */
  private final long[] real;

  /** Those columns of each row of blocks, once gathered: a byte each, as in a block. */
  private final long[] @Nullable [] roomBytes;

  private final long[] @Nullable [] doorBytes;

  /** A row of blocks as a byte a column, and some of those bytes side by side. */
  private final byte[] allColumns;

  private final byte[] picked;

  /** The row that was scanned last, as in {@link Lattice#doors}. */
  final long[] doors;

  /** The bits that are set in that row. */
  int doorSides;

  DoorScanner(OpenCells grid, Bands cols, int first, int wide, int words) {
    this.grid = grid;
    roomCols = new int[words * SIDE];
    doorCols = new int[words * SIDE];
    real = new long[words];
    doors = new long[words];
    roomBytes = new long[OpenCells.covering(grid.rows) + 2][];
    doorBytes = new long[roomBytes.length][];
    allColumns = new byte[grid.stride * SIDE];
    picked = new byte[words * SIDE];
    // The wall past the last column stands in for all that is outside the grid.
    Arrays.fill(roomCols, grid.cols);
    Arrays.fill(doorCols, grid.cols);
    doorCols[0] = first == 1 ? grid.cols : 0;
    for (int room = 1; room <= wide; room++) {
      roomCols[room] = cols.first(first + 2 * (room - 1));
      doorCols[room] = cols.first(first + 2 * (room - 1) + 1);
      real[room / SIDE] |= 1L << ((room % SIDE) * Byte.SIZE);
    }
  }

  /** False where a room of this band is closed, or a post beside it is open. */
  boolean scan(Bands rows, int band) {
    int up = rows.first(band - 1);
    int here = rows.first(band);
    int down = rows.first(band + 1);
    long[] above = gathered(roomBytes, roomCols, up);
    long[] rooms = gathered(roomBytes, roomCols, here);
    long[] below = gathered(roomBytes, roomCols, down);
    long[] postsAbove = gathered(doorBytes, doorCols, up);
    long[] beside = gathered(doorBytes, doorCols, here);
    long[] postsBelow = gathered(doorBytes, doorCols, down);
    long flaws = 0;
    long before = 0;
    int sides = 0;
    for (int at = 0; at < doors.length; at++) {
      long right = (beside[at] >>> (here & 7)) & TOP_ROW;
      long left = (right << 8) | (before >>> 56);
      before = right;
      doors[at] =
          ((above[at] >>> (up & 7)) & real[at])
              | (((below[at] >>> (down & 7)) & real[at]) << 1)
              | ((left & real[at]) << 2)
              | ((right & real[at]) << 3);
      sides += Long.bitCount(doors[at]);
      flaws |= (postsAbove[at] >>> (up & 7)) | (postsBelow[at] >>> (down & 7));
      flaws |= ~(rooms[at] >>> (here & 7)) & real[at];
    }
    doorSides = sides;
    return (flaws & TOP_ROW) == 0;
  }

  private long[] gathered(long[] @Nullable [] known, int[] cols, int row) {
    long[] eights = known[(row >> 3) + 1];
    if (eights == null) {
      longsOf(allColumns).put(grid.open, grid.index(row, 0), grid.stride);
      pick(allColumns, cols, picked);
      eights = new long[doors.length];
      longsOf(picked).get(eights);
      known[(row >> 3) + 1] = eights;
    }
    return eights;
  }

  private static void pick(byte[] from, int[] places, byte[] to) {
    for (int at = 0; at < to.length; at++) {
      to[at] = from[places[at]];
    }
  }

  static LongBuffer longsOf(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asLongBuffer();
  }
}
