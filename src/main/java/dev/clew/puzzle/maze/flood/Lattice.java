package dev.clew.puzzle.maze.flood;

import static dev.clew.puzzle.maze.grid.OpenCells.SIDE;

import dev.clew.puzzle.maze.grid.OpenCells;
import dev.clew.puzzle.maze.grid.Step;
import dev.clew.search.budget.Budget;
import java.nio.LongBuffer;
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
 * @param hasSpareDoors whether there are too many doors for there to be no loop
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Lattice(
    Bands rows, Bands cols, int first, int stride, byte[] doors, boolean hasSpareDoors) {
  /** Null where the map is no such maze. */
  public static @Nullable Lattice of(OpenCells grid, Bands.Crossing bands, Budget budget) {
    int first = grid.isOpen(0, 0) ? 1 : 2;
    int high = (bands.rows().size() - first) / 2;
    int wide = (bands.cols().size() - first) / 2;
    int words = OpenCells.covering(wide + 2);
    DoorScanner scanner = new DoorScanner(grid, bands.cols(), first, wide, words);
    if (high == 0 || wide == 0 || !scanner.scan(bands.rows(), first)) {
      return null;
    }
    budget.reserve((high + 2L) * words * SIDE);
    byte[] doors = new byte[(high + 2) * words * SIDE];
    LongBuffer eights = DoorScanner.longsOf(doors);
    int doorSides = 0;
    for (int row = 1; row <= high; row++) {
      if (!scanner.scan(bands.rows(), first + 2 * (row - 1))) {
        return null;
      }
      eights.put(row * words, scanner.doors);
      doorSides += scanner.doorSides;
      budget.spend(words / 4);
    }
    int stride = words * SIDE;
    int innerDoors = (doorSides - outerDoors(doors, stride, high, wide)) / 2;
    return new Lattice(bands.rows(), bands.cols(), first, stride, doors, innerDoors >= high * wide);
  }

  private static int outerDoors(byte[] doors, int stride, int high, int wide) {
    int count = 0;
    for (int col = 1; col <= wide; col++) {
      count += door(doors[stride + col], Step.U) + door(doors[high * stride + col], Step.D);
    }
    for (int row = 1; row <= high; row++) {
      count += door(doors[row * stride + 1], Step.L) + door(doors[row * stride + wide], Step.R);
    }
    return count;
  }

  private static int door(int doors, Step step) {
    return (doors >> step.code) & 1;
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
}
