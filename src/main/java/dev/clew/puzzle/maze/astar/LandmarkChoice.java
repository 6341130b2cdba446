package dev.clew.puzzle.maze.astar;

import java.util.Arrays;
import java.util.function.IntToLongFunction;

/**
 * Chooses landmarks one after another, among a sample of places. A good one is far from its nearest
 * fellow, and on the map's rim: far from the furthest.
 */
public final class LandmarkChoice {
  /** About this many places are looked at. */
  private static final int SAMPLE = 4096;

  private int[] candidates = {};

  // By candidate: its distances from the landmarks so far.
  private long[] nearest = {};
  private long[] furthest = {};

  private int count;
  private int next;

  /**
   * Begins with the place that is furthest from some seed, among those that are joined to it.
   *
   * @param places they are numbered from 0 up to this
   * @param unreached the distance of a place that is not joined to the seed
   */
  public void begin(int places, IntToLongFunction fromSeed, long unreached) {
    candidates = new int[Math.min(places, SAMPLE + 1)];
    for (int place = 0; place < places; place++) {
      if (fromSeed.applyAsLong(place) < unreached) {
        if (count == 0 || fromSeed.applyAsLong(place) > fromSeed.applyAsLong(next)) {
          next = place;
        }
        candidates[count++] = place;
        place += places / SAMPLE;
      }
    }
    nearest = new long[count];
    furthest = new long[count];
    Arrays.fill(nearest, Long.MAX_VALUE);
  }

  public int next() {
    return next;
  }

  /** Takes in the distances from the newest landmark, and chooses the next. */
  public void note(IntToLongFunction fromNewest) {
    double bestScore = -1;
    for (int at = 0; at < count; at++) {
      long distance = fromNewest.applyAsLong(candidates[at]);
      nearest[at] = Math.min(nearest[at], distance);
      furthest[at] = Math.max(furthest[at], distance);
      double score = (double) nearest[at] * furthest[at] * furthest[at];
      if (score > bestScore) {
        bestScore = score;
        next = candidates[at];
      }
    }
  }
}
