package dev.clew.puzzle.maze.flood;

import dev.clew.puzzle.Scene.Cell;
import dev.clew.puzzle.maze.grid.Step;
import dev.clew.puzzle.maze.grid.Trip;
import dev.clew.search.Search;
import dev.clew.search.budget.Budget;
import org.jspecify.annotations.Nullable;

/**
 * The fewest straight steps through a {@link Lattice}, by a breadth-first search of its rooms from
 * both ends. The two sides share one queue, so they take a level each in turn.
 *
 * <p>In a narrow lattice the way through the fewest rooms is the shortest, so the search ends where
 * the sides first meet. In any other, that holds only if there is no second way: the search visits
 * every room, and gives up at a loop. The way then enters each room at its nearest cell, as in a
 * {@link CorridorTree}.
 *
 * <pre>
 * an entry of the queue:   | room | side | code |     the code of the step back toward that
 * a visited room:         ~| end  | side | code |     side's end, in two bits
 * </pre>
 */
public final class RoomSearch {
  private static final int CODE = 3;
  private static final int GOAL_SIDE = 0;
  private static final int START_SIDE = 4;
  private static final int END = 8;
  private static final int ROOM_SHIFT = 3;

  private final Lattice lattice;
  private final boolean narrow;
  private final Search search;
  private final Budget budget;

  /** By room: its doors until it is visited, and negative from then on. */
  private final byte[] rooms;

  /** From a room's number to the next one's, by a step's code. */
  private final int[] offsets;

  /** By a set of doors: what to add to an entry with no code, to go through the first of them. */
  private final int[] beyondFirst = new int[1 << Step.STRAIGHT];

  private final BatchQueue queue;

  /** The first entry for a room that the other side had visited, and the number of such entries. */
  private int meeting;

  private int meetings;

  private RoomSearch(Lattice lattice, Search search) {
    this.lattice = lattice;
    this.narrow = lattice.isNarrow();
    this.search = search;
    this.budget = search.budget();
    rooms = lattice.doors();
    offsets = new int[] {-lattice.stride(), lattice.stride(), -1, 1};
    for (int doors = 1; doors < beyondFirst.length; doors++) {
      int code = Integer.numberOfTrailingZeros(doors);
      beyondFirst[doors] = (offsets[code] << ROOM_SHIFT) + Step.reverse(code);
    }
    queue = new BatchQueue(budget);
  }

  /** The moves, or null where this method does not suit the map. That proves nothing. */
  public static int @Nullable [] solve(Trip trip, Lattice lattice, Search search) {
    if (lattice.hasSpareDoors() && !lattice.isNarrow()) {
      return null;
    }
    return new RoomSearch(lattice, search).between(trip.start(), trip.goals().first());
  }

  private int @Nullable [] between(Cell start, Cell goal) {
    int[] starts = roomsAt(start);
    int[] goals = roomsAt(goal);
    plant(goals, GOAL_SIDE);
    if (rooms[starts[0]] < 0 || rooms[starts[1]] < 0) {
      return null;
    }
    plant(starts, START_SIDE);
    while (queue.nextBatch()) {
      if (!visitBatch()) {
        int entry = queue.entries[queue.head++];
        boolean sidesMeet = ((entry ^ ~rooms[entry >> ROOM_SHIFT]) & START_SIDE) != 0;
        if (sidesMeet && meetings++ == 0) {
          meeting = entry;
        }
        // The door that joins the sides is queued from both of its rooms. Any other closes a loop.
        if (narrow ? sidesMeet : (!sidesMeet || meetings > 2)) {
          return narrow ? walk(start, goal) : null;
        }
      }
    }
    return meetings == 0 ? null : walk(start, goal);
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

  /** Visits the rooms at one end, and queues those beyond them. */
  private void plant(int[] ends, int side) {
    for (int room : ends) {
      for (int code = 0; code < Step.STRAIGHT && rooms[room] >= 0; code++) {
        int next = room + offsets[code];
        if (((rooms[room] >> code) & 1) != 0 && next != ends[0] && next != ends[1]) {
          queue.add((next << ROOM_SHIFT) | side | Step.reverse(code));
        }
      }
      rooms[room] = (byte) ~(END | side);
    }
  }

  /** Visits some rooms, and queues those beyond them. False if the next was visited before. */
  private boolean visitBatch() {
    int[] entries = queue.entries;
    int at = queue.head;
    int end = queue.tail;
    int doors = 0;
    for (int last = at + BatchQueue.BATCH; at < end && at < last; at++) {
      int entry = entries[at];
      doors = rooms[entry >> ROOM_SHIFT];
      if (doors < 0) {
        break;
      }
      rooms[entry >> ROOM_SHIFT] = (byte) ~(entry & (START_SIDE | CODE));
      int exits = doors & ~(1 << (entry & CODE));
      int others = exits & (exits - 1);
      int here = entry & ~CODE;
      // Two are written in any case, because a branch on a fork is hard to predict.
      entries[end] = here + beyondFirst[exits];
      entries[end + 1] = here + beyondFirst[others];
      if (Integer.bitCount(exits) > 2) {
        entries[end + 2] = here + beyondFirst[others & (others - 1)];
      }
      end += Integer.bitCount(exits);
    }
    search.countExpansions(at - queue.head, (at - queue.head) / 2 + 1);
    queue.head = at;
    queue.tail = end;
    return doors >= 0;
  }

  /** Turns the start side's steps toward the meeting, and returns the room that they begin in. */
  private int joinSides() {
    int room = meeting >> ROOM_SHIFT;
    int onward = meeting & CODE;
    if ((meeting & START_SIDE) != 0) {
      room += offsets[onward];
      onward = Step.reverse(onward);
    }
    while (true) {
      int back = ~rooms[room];
      rooms[room] = (byte) ~onward;
      if (back >= END) {
        return room;
      }
      room += offsets[back & CODE];
      onward = Step.reverse(back & CODE);
    }
  }

  private int doorsToGoal(int from) {
    int doors = 0;
    for (int room = from; ~rooms[room] != END; room += offsets[~rooms[room]]) {
      doors++;
    }
    return doors;
  }

  private int[] walk(Cell start, Cell goal) {
    int from = joinSides();
    int doors = doorsToGoal(from);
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
      for (int steps = leg >> 2; steps > 0; steps--) {
        moves[end++] = leg & CODE;
      }
    }
    return moves;
  }
}
