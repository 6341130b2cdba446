package dev.clew.puzzle.maze.flood;

import dev.clew.puzzle.Scene.Cell;
import dev.clew.puzzle.maze.grid.Step;
import dev.clew.puzzle.maze.grid.Trip;
import dev.clew.search.Search;
import dev.clew.search.budget.Budget;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The fewest straight steps through a {@link Lattice}, by a breadth-first search of its rooms from
 * the goal.
 *
 * <p>In a narrow lattice the way through the fewest rooms is the shortest, so the search ends at
 * the start. In any other, that holds only if there is no second way: the search visits every room,
 * and gives up at a loop. It then enters each room at its nearest cell, as {@link CorridorTree}
 * does.
 */
public final class RoomSearch {
  /** Rooms visited between two looks at the budget. */
  private static final int BATCH = 128;

  /** What the goal's rooms have in place of a step's code. */
  private static final int ARRIVED = Step.STRAIGHT;

  private final Lattice lattice;
  private final boolean narrow;
  private final Search search;
  private final Budget budget;

  /** By room: its doors until it is visited, then the complement of its step toward the goal. */
  private final byte[] rooms;

  /** From a room's number to the next one's, by a step's code. */
  private final int[] offsets;

  /** The rooms to visit next: | room | two bits of its step toward the goal |. */
  private int[] queue;

  private int head;
  private int tail;

  private RoomSearch(Lattice lattice, Search search) {
    this.lattice = lattice;
    this.narrow = lattice.isNarrow();
    this.search = search;
    this.budget = search.budget();
    rooms = lattice.doors();
    offsets = new int[] {-lattice.stride(), lattice.stride(), -1, 1};
    queue = budget.newInts(16 * BATCH);
  }

  /** The moves, or null where this method does not suit the map. That proves nothing. */
  public static int @Nullable [] solve(Trip trip, Lattice lattice, Search search) {
    return new RoomSearch(lattice, search).between(trip.start(), trip.goals().first());
  }

  private int @Nullable [] between(Cell start, Cell goal) {
    int[] starts = roomsAt(start);
    int[] goals = roomsAt(goal);
    if (Arrays.equals(starts, goals)) {
      return null;
    }
    plant(goals);
    while (head < tail && !(narrow && (rooms[starts[0]] < 0 || rooms[starts[1]] < 0))) {
      makeRoom();
      if (!visitBatch()) {
        return null;
      }
    }
    int one = doorsToGoal(starts[0]);
    int other = starts[1] == starts[0] ? one : doorsToGoal(starts[1]);
    return Math.min(one, other) == Integer.MAX_VALUE
        ? null
        : walk(start, starts[one <= other ? 0 : 1], Math.min(one, other), goal);
  }

  /** The rooms on both sides of a cell in a door, or else twice the room that holds it. */
  private int[] roomsAt(Cell cell) {
    int row = lattice.rows().holding(cell.row());
    int col = lattice.cols().holding(cell.col());
    return new int[] {
      lattice.roomAtOrBefore(row) * lattice.stride() + lattice.roomAtOrBefore(col),
      lattice.roomAtOrBefore(row + 1) * lattice.stride() + lattice.roomAtOrBefore(col + 1)
    };
  }

  /** Visits the goal's rooms, and queues those beyond them. */
  private void plant(int[] goals) {
    for (int room : goals) {
      for (int code = 0; code < Step.STRAIGHT && rooms[room] >= 0; code++) {
        int next = room + offsets[code];
        if (((rooms[room] >> code) & 1) != 0 && next != goals[0] && next != goals[1]) {
          queue[tail++] = (next << 2) | Step.reverse(code);
        }
      }
      rooms[room] = ~ARRIVED;
    }
  }

  /** Visits some rooms, and queues those beyond them. False at a loop that may matter. */
  private boolean visitBatch() {
    int[] entries = queue;
    int down = lattice.stride() << 2;
    int at = head;
    int end = tail;
    for (int last = at + BATCH; at < end && at < last; at++) {
      int code = entries[at] & 3;
      int here = entries[at] - code;
      int doors = rooms[here >> 2];
      if (doors < 0) {
        if (narrow) {
          continue;
        }
        return false;
      }
      rooms[here >> 2] = (byte) ~code;
      // Each neighbour is written in any case, because a branch on a wall is hard to predict.
      int exits = doors & ~(1 << code);
      entries[end] = here - down + 1;
      end += exits & 1;
      entries[end] = here + down;
      end += (exits >> 1) & 1;
      entries[end] = here - 4 + 3;
      end += (exits >> 2) & 1;
      entries[end] = here + 4 + 2;
      end += exits >> 3;
    }
    search.countExpansions(at - head, (at - head) / 2);
    head = at;
    tail = end;
    return true;
  }

  /** Drops the visited entries once the queue is nearly full, and grows it if need be. */
  private void makeRoom() {
    if (tail + 4 * BATCH >= queue.length) {
      int length = 2 * (tail - head + 4 * BATCH);
      int[] moved = length > queue.length ? budget.newInts(2 * length) : queue;
      System.arraycopy(queue, head, moved, 0, tail - head);
      queue = moved;
      tail -= head;
      head = 0;
    }
  }

  /** The largest int for a room that was not visited. */
  private int doorsToGoal(int from) {
    if (rooms[from] >= 0) {
      return Integer.MAX_VALUE;
    }
    int doors = 0;
    for (int room = from; ~rooms[room] != ARRIVED; room += offsets[~rooms[room]]) {
      doors++;
    }
    budget.spend(doors / 4);
    return doors;
  }

  private int[] walk(Cell start, int from, int doors, Cell goal) {
    // Each leg is | its steps | two bits of their code |. Pairs hold a row's, then a column's.
    int[] legs = budget.newInts(doors + 4);
    Bands[] bands = {lattice.rows(), lattice.cols()};
    int[] band = {lattice.bandOf(from / lattice.stride()), lattice.bandOf(from % lattice.stride())};
    int[] line = {start.row(), start.col()};
    legs[0] = leg(line, 0, bands[0].nearest(band[0], line[0]));
    legs[1] = leg(line, 1, bands[1].nearest(band[1], line[1]));
    for (int door = 0, room = from; door < doors; door++) {
      int code = ~rooms[room];
      int axis = code >> 1;
      room += offsets[code];
      band[axis] += 4 * (code & 1) - 2;
      legs[door + 2] = leg(line, axis, bands[axis].nearest(band[axis], line[axis]));
    }
    legs[doors + 2] = leg(line, 0, goal.row());
    legs[doors + 3] = leg(line, 1, goal.col());
    budget.spend(doors);
    return movesOf(legs);
  }

  /** Moves along one axis to this line. */
  private static int leg(int[] line, int axis, int to) {
    int back = line[axis] - to;
    line[axis] = to;
    return (Math.abs(back) << 2) | (axis << 1) | (back >>> 31);
  }

  private int[] movesOf(int[] legs) {
    int length = 0;
    for (int leg : legs) {
      length += leg >> 2;
    }
    int[] moves = budget.newInts(length);
    int end = 0;
    for (int leg : legs) {
      Arrays.fill(moves, end, end + (leg >> 2), leg & 3);
      end += leg >> 2;
    }
    return moves;
  }
}
