package dev.clew.puzzle.sokoban.board;

import dev.clew.puzzle.PaddedGrid;
import java.util.Arrays;

/** What never moves in a level: its floor and its targets. All starts of a level share one. */
public final class Warehouse {
  /** The distance to a cell that cannot be reached. Any true distance is less. */
  public static final short FAR = Short.MAX_VALUE;

  private final PaddedGrid grid;

  /** By {@link Lurd} direction, what a step adds to a cell's number. */
  private final int[] offsets;

  private final boolean[] floor;
  private final int[] targets;
  private final short[] toNearestTarget;

  /** The targets are in ascending order. */
  public Warehouse(PaddedGrid grid, boolean[] floor, int[] targets) {
    this.grid = grid;
    this.offsets = new int[] {-1, -grid.stride(), 1, grid.stride()};
    this.floor = floor;
    this.targets = targets;
    this.toNearestTarget = distancesFrom(targets, Heading.PULL);
  }

  /**
   * For each cell, the fewest pushes or pulls that bring a box there from the nearest of some
   * cells. Other boxes are left out, and so is the player's way round the box, so it is never too
   * high.
   */
  public short[] distancesFrom(int[] sources, Heading heading) {
    short[] distances = new short[floor.length];
    Arrays.fill(distances, FAR);
    int[] queue = Arrays.copyOf(sources, floor.length);
    int size = sources.length;
    for (int source : sources) {
      distances[source] = 0;
    }
    for (int head = 0; head < size; head++) {
      int from = queue[head];
      for (int offset : offsets) {
        int to = from + offset;
        if (floor[to] && distances[to] == FAR && floor[heading.alsoNeeds(from, offset)]) {
          distances[to] = (short) (distances[from] + 1);
          queue[size++] = to;
        }
      }
    }
    return distances;
  }

  /** By cell, whether a walk that keeps off the barred cells joins it to this one. */
  public boolean[] floorJoinedTo(int first, boolean[] barred) {
    boolean[] joined = new boolean[floor.length];
    int[] queue = new int[floor.length];
    queue[0] = first;
    joined[first] = true;
    for (int head = 0, size = 1; head < size; head++) {
      for (int offset : offsets) {
        int next = queue[head] + offset;
        if (floor[next] && !barred[next] && !joined[next]) {
          joined[next] = true;
          queue[size++] = next;
        }
      }
    }
    return joined;
  }

  public PaddedGrid grid() {
    return grid;
  }

  public int offset(int direction) {
    return offsets[direction];
  }

  public boolean isFloor(int cell) {
    return floor[cell];
  }

  /** In ascending order. Callers do not change them. */
  public int[] targets() {
    return targets;
  }

  public boolean isTarget(int cell) {
    return toNearestTarget[cell] == 0;
  }

  /**
   * Whether a box here can never reach a target. Any other square is <i>live</i>. Walls count as
   * dead too.
   */
  public boolean isDeadSquare(int cell) {
    return toNearestTarget[cell] == FAR;
  }

  /** A lower bound on the pushes left, for boxes that are not on dead squares. */
  public int pushesToNearestTargets(int[] boxes) {
    int sum = 0;
    for (int box : boxes) {
      sum += toNearestTarget[box];
    }
    return sum;
  }
}
