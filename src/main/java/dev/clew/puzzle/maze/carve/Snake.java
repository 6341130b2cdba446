package dev.clew.puzzle.maze.carve;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * A path that never runs beside itself, and so is the shortest way between its ends. It begins as a
 * {@link Serpentine}. Short stretches are then laid anew at random, never shorter than they were,
 * which both varies the path and lengthens it. The quarry holds nothing else.
 */
final class Snake {
  private static final int LONGEST_STRETCH = 24;
  private static final int TRIES_A_STRETCH = 150;

  /** A snake that is long enough is still varied, by passes over about this many cells in all. */
  private static final int MIXING_CELLS = 20_000;

  private static final int PASSES_WITHOUT_GAIN = 100;
  private static final int NO_CELL = -1;

  private final Quarry quarry;
  private final RandomGenerator random;
  private int head;
  private int moves;

  // The stretch being laid, the best one found, and the cell that it must lead to, if any.
  private final int[] trial = new int[TRIES_A_STRETCH + 1];
  private final int[] best = new int[trial.length];
  private int bestLength;
  private boolean isReplaced;
  private int rejoin;
  private int triesLeft;

  Snake(Quarry quarry, RandomGenerator random) {
    this.quarry = quarry;
    this.random = random;
  }

  /** The path is linked from here. */
  int head() {
    return head;
  }

  /** Leaves a path of exactly this many moves, or returns false. */
  boolean growTo(int wanted) {
    drawSerpentine(wanted);
    int mixing = Math.min(PASSES_WITHOUT_GAIN / 2, MIXING_CELLS / (moves + 1));
    for (int pass = 0, idle = 0;
        (moves < wanted || pass < mixing) && idle < PASSES_WITHOUT_GAIN;
        pass++) {
      int before = moves;
      for (int cell = head; cell != NO_CELL; ) {
        relayAfter(cell, 1 + random.nextInt(LONGEST_STRETCH));
        cell = ahead(cell, 1 + random.nextInt(LONGEST_STRETCH / 2));
      }
      reverse();
      idle = moves > before ? 0 : idle + 1;
    }
    if (moves < wanted) {
      return false;
    }
    head = ahead(head, random.nextInt(moves - wanted + 1));
    keepOnly(wanted);
    if (random.nextBoolean()) {
      reverse();
    }
    return true;
  }

  /** Any pattern that is long enough, or else one of the longer ones. */
  private void drawSerpentine(int wanted) {
    List<Serpentine> left = new ArrayList<>(Serpentine.ALL);
    moves = -1;
    for (int tries = 0; moves < wanted && tries < 3; tries++) {
      head = left.remove(random.nextInt(left.size())).draw(quarry);
      keepOnly(Integer.MAX_VALUE);
    }
  }

  /** Fills every cell but those within so many moves of the head. */
  private void keepOnly(int most) {
    BitSet path = new BitSet();
    int cell = head;
    for (moves = 0; moves < most && quarry.isLinked(cell); moves++) {
      path.set(cell);
      cell = quarry.next(cell);
      quarry.budget.spend(1);
    }
    quarry.forEach(
        other -> {
          if (!path.get(other)) {
            quarry.fill(other);
          }
        });
    quarry.open(cell);
  }

  private int ahead(int from, int steps) {
    int cell = from;
    for (int step = 0; step < steps && cell != NO_CELL; step++) {
      cell = quarry.isLinked(cell) ? quarry.next(cell) : NO_CELL;
    }
    return cell;
  }

  private void reverse() {
    int cell = ahead(head, 1);
    quarry.open(head);
    while (cell != NO_CELL) {
      int next = ahead(cell, 1);
      quarry.link(cell, head);
      quarry.budget.spend(1);
      head = cell;
      cell = next;
    }
  }

  /** Takes up so many cells after this one, and lays the longest stretch that it finds. */
  private void relayAfter(int anchor, int length) {
    bestLength = 0;
    rejoin = ahead(anchor, 1);
    while (bestLength < length && rejoin != NO_CELL) {
      best[bestLength++] = rejoin;
      rejoin = ahead(rejoin, 1);
      quarry.fill(best[bestLength - 1]);
    }
    moves -= bestLength;
    isReplaced = false;
    triesLeft = TRIES_A_STRETCH;
    extend(anchor, 0);
    quarry.budget.spend(4L * (TRIES_A_STRETCH - triesLeft) + length);
    moves += bestLength;
    int cell = anchor;
    for (int at = 0; at < bestLength; cell = best[at++]) {
      quarry.link(cell, best[at]);
    }
    if (rejoin == NO_CELL) {
      quarry.open(cell);
    } else {
      quarry.link(cell, rejoin);
    }
  }

  /** Depth-first search in a random order, for a limited number of cells. */
  private void extend(int from, int length) {
    int order = random.nextInt(2 * Quarry.WAYS);
    for (int turn = 0; turn < Quarry.WAYS && triesLeft > 0; turn++) {
      int cell =
          quarry.neighbour(from, (order < Quarry.WAYS ? order + turn : order - turn) % Quarry.WAYS);
      boolean joins = isBeside(cell, rejoin);
      if (quarry.isWall(cell) && quarry.openNeighbours(cell) == (joins ? 2 : 1)) {
        triesLeft--;
        trial[length] = cell;
        if ((joins || rejoin == NO_CELL) && length + (isReplaced ? 0 : 1) >= bestLength) {
          bestLength = length + 1;
          isReplaced = true;
          System.arraycopy(trial, 0, best, 0, bestLength);
        }
        if (!joins) {
          quarry.open(cell);
          extend(cell, length + 1);
          quarry.fill(cell);
        }
      }
    }
  }

  private boolean isBeside(int cell, int other) {
    int gap = Math.abs(cell - other);
    return other != NO_CELL && (gap == 1 || gap == quarry.cell(1, 0) - quarry.cell(0, 0));
  }
}
