package dev.clew.puzzle.maze.flood;

import static dev.clew.puzzle.maze.grid.OpenCells.SIDE;
import static dev.clew.puzzle.maze.grid.OpenCells.TOP_ROW;

import dev.clew.puzzle.maze.grid.OpenCells;
import dev.clew.search.budget.Budget;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A maze as generators draw it: rooms in rows and columns, with a door or a wall between each two
 * and a post at every corner. Each of these is one crossing of {@link Bands}, of any size.
 *
 * <pre>
 * # # # # #     r room, always open
 * # r d r #     d door
 * # # # d #     + post, always wall
 * # r d r #
 * </pre>
 *
 * <p>Rooms count from 1 each way. A ring of rooms with no doors of their own lies round them, for a
 * gap in the outer wall to lead to.
 *
 * @param first the band of the first room, both ways: 1, or 2 behind an outer wall
 * @param stride from a room's number to that of the room below
 * @param doors for each room, a bit for each step that leads through a door, by the step's code
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Lattice(Bands rows, Bands cols, int first, int stride, byte[] doors) {
  /** Null where the map is no such maze. */
  public static @Nullable Lattice of(OpenCells grid, Bands.Crossing bands, Budget budget) {
    int first = grid.isOpen(0, 0) ? 1 : 2;
    int high = (bands.rows().size() - first) / 2;
    int wide = (bands.cols().size() - first) / 2;
    int words = OpenCells.covering(wide + 2);
    Strips strips = new Strips(grid, bands.cols(), first, wide, words);
    if (high == 0 || wide == 0 || !strips.moveTo(bands.rows(), first)) {
      return null;
    }
    budget.reserve((high + 2L) * words * SIDE);
    byte[] doors = new byte[(high + 2) * words * SIDE];
    LongBuffer eights = ByteBuffer.wrap(doors).order(ByteOrder.LITTLE_ENDIAN).asLongBuffer();
    for (int row = 1; row <= high; row++) {
      if (!strips.moveTo(bands.rows(), first + 2 * (row - 1))) {
        return null;
      }
      eights.put(row * words, strips.doors);
      budget.spend(words / 4);
    }
    return new Lattice(bands.rows(), bands.cols(), first, words * SIDE, doors);
  }

  /** The band of a row or column of rooms. */
  int bandOf(int room) {
    return first + 2 * (room - 1);
  }

  /** The row or column of rooms that is this band, or else the one before it. */
  int roomAtOrBefore(int band) {
    return (band - first + 2) / 2;
  }

  /** Whether rooms are single cells and walls one thick, so that every door is two steps. */
  boolean isNarrow() {
    return isNarrow(rows) && isNarrow(cols);
  }

  private boolean isNarrow(Bands bands) {
    int last = bandOf(roomAtOrBefore(bands.size() - 2));
    return bands.first(last + 1) - bands.first(first) == last + 1 - first;
  }

  /** Works out the doors of a row of rooms, eight rooms to a long. */
  private static final class Strips {
    private final OpenCells grid;

    /** For each room of a row, its first column, and that of the door or wall to its right. */
    private final int[] roomCols;

    private final int[] doorCols;

    /** The lowest bit of the byte of each room that is not of the ring. */
    private final long[] real;

    /** Those columns of each row of blocks, once gathered: a byte each, as in a block. */
    private final long[] @Nullable [] roomBytes;

    private final long[] @Nullable [] doorBytes;

    final long[] doors;

    Strips(OpenCells grid, Bands cols, int first, int wide, int words) {
      this.grid = grid;
      roomCols = new int[words * SIDE];
      doorCols = new int[words * SIDE];
      real = new long[words];
      doors = new long[words];
      roomBytes = new long[OpenCells.covering(grid.rows) + 2][];
      doorBytes = new long[roomBytes.length][];
      Arrays.fill(roomCols, -1);
      Arrays.fill(doorCols, -1);
      doorCols[0] = cols.first(first - 1);
      for (int room = 1; room <= wide; room++) {
        roomCols[room] = cols.first(first + 2 * (room - 1));
        doorCols[room] = cols.first(first + 2 * (room - 1) + 1);
        real[room / SIDE] |= 1L << (room % SIDE * Byte.SIZE);
      }
    }

    /** False where a room of this band is closed, or a post beside it is open. */
    boolean moveTo(Bands rows, int band) {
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
      for (int at = 0; at < doors.length; at++) {
        long right = (beside[at] >>> (here & 7)) & TOP_ROW;
        long left = (right << 8) | (before >>> 56);
        before = right;
        doors[at] =
            ((above[at] >>> (up & 7)) & real[at])
                | (((below[at] >>> (down & 7)) & real[at]) << 1)
                | ((left & real[at]) << 2)
                | ((right & real[at]) << 3);
        flaws |= (postsAbove[at] >>> (up & 7)) | (postsBelow[at] >>> (down & 7));
        flaws |= ~(rooms[at] >>> (here & 7)) & real[at];
      }
      return (flaws & TOP_ROW) == 0;
    }

    private long[] gathered(long[] @Nullable [] known, int[] cols, int row) {
      long[] bytes = known[(row >> 3) + 1];
      if (bytes == null) {
        bytes = new long[doors.length];
        int start = grid.index(row, 0);
        for (int at = 0; at < bytes.length; at++) {
          bytes[at] = gather(start, cols, at * SIDE);
        }
        known[(row >> 3) + 1] = bytes;
      }
      return bytes;
    }

    private long gather(int start, int[] cols, int from) {
      long bytes = 0;
      for (int at = 0; at < SIDE; at++) {
        int col = cols[from + at];
        bytes = (bytes >>> 8) | ((grid.open[Math.max(0, start + (col >> 3))] >>> (col << 3)) << 56);
      }
      return bytes;
    }
  }
}
