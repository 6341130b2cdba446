package dev.clew.puzzle.sokoban.bitboard;

import static java.lang.Long.rotateLeft;

import dev.clew.puzzle.PaddedGrid;
import dev.clew.puzzle.sokoban.board.Heading;
import dev.clew.puzzle.sokoban.board.Lurd;
import dev.clew.puzzle.sokoban.board.Warehouse;
import org.jspecify.annotations.Nullable;

/**
 * A floor whose bounding box has at most 64 cells, so that a set of cells is one long. Bits run row
 * by row with no border. A step is a rotation, after a mask has taken out the cells that face a
 * wall.
 */
public final class BitFloor {
  final long cells;

  private final int width;
  private final int[] cellOfBit = new int[Long.SIZE];
  private final byte[] bitOfCell;

  /** By direction, the cells from which a step stays on the floor. */
  private final long[] open = new long[Lurd.DIRECTIONS];

  private BitFloor(Warehouse warehouse, int top, int left, int height, int width) {
    this.width = width;
    bitOfCell = new byte[warehouse.grid().size()];
    long floor = 0;
    for (int bit = 0; bit < height * width; bit++) {
      int cell = warehouse.grid().cell(top + bit / width, left + bit % width);
      cellOfBit[bit] = cell;
      bitOfCell[cell] = (byte) bit;
      if (warehouse.isFloor(cell)) {
        floor |= 1L << bit;
        for (int direction = 0; direction < Lurd.DIRECTIONS; direction++) {
          open[direction] |= warehouse.isFloor(cell + warehouse.offset(direction)) ? 1L << bit : 0;
        }
      }
    }
    cells = floor;
  }

  /** Null where the floor is too large. */
  public static @Nullable BitFloor of(Warehouse warehouse) {
    PaddedGrid grid = warehouse.grid();
    long rows = 0;
    long cols = 0;
    for (int row = 0; row < grid.rows(); row++) {
      for (int col = 0; col < grid.cols(); col++) {
        if (warehouse.isFloor(grid.cell(row, col))) {
          rows |= 1L << row;
          cols |= 1L << col;
        }
      }
    }
    int top = Long.numberOfTrailingZeros(rows);
    int left = Long.numberOfTrailingZeros(cols);
    int height = Long.SIZE - Long.numberOfLeadingZeros(rows) - top;
    int width = Long.SIZE - Long.numberOfLeadingZeros(cols) - left;
    return height * width <= Long.SIZE ? new BitFloor(warehouse, top, left, height, width) : null;
  }

  long setOf(int... members) {
    long set = 0;
    for (int cell : members) {
      set |= 1L << bitOfCell[cell];
    }
    return set;
  }

  /** The cell of a set of one. */
  int cellOf(long single) {
    return cellOfBit[Long.numberOfTrailingZeros(single)];
  }

  /** The rotation that takes a step. */
  int shift(int direction) {
    int distance = direction == Lurd.LEFT || direction == Lurd.RIGHT ? 1 : width;
    return direction == Lurd.LEFT || direction == Lurd.UP ? -distance : distance;
  }

  /** The cells from which a box can be moved that way: the two other cells it needs are floor. */
  long boxOrigins(Heading heading, int direction) {
    long third =
        heading == Heading.PUSH
            ? open[Lurd.opposite(direction)]
            : rotateLeft(open[direction], -shift(direction));
    return open[direction] & third;
  }

  /** Where a box from any of these cells could get to, if it were alone. */
  long boxRange(Heading heading, long from) {
    long range = from;
    for (long before = 0; range != before; ) {
      before = range;
      for (int direction = 0; direction < Lurd.DIRECTIONS; direction++) {
        range |= rotateLeft(range & boxOrigins(heading, direction), shift(direction));
      }
    }
    return range;
  }

  /** The floor one step from any of these cells. */
  long around(long from) {
    long sideways = (from & open[Lurd.LEFT]) >>> 1 | (from & open[Lurd.RIGHT]) << 1;
    return sideways | (from & open[Lurd.UP]) >>> width | (from & open[Lurd.DOWN]) << width;
  }

  /** All that the player can walk to. */
  long flood(long player, long boxes) {
    long area = player;
    for (long before = 0; area != before; ) {
      before = area;
      area |= around(area) & ~boxes;
      area |= around(area) & ~boxes;
    }
    return area;
  }
}
