package dev.clew.puzzle.blocks.space;

import dev.clew.puzzle.blocks.rules.BlocksRules;
import dev.clew.puzzle.blocks.rules.MoveMetric;
import dev.clew.search.budget.Budget;

/**
 * Bars that move lengthwise. Each is a group of its own, and its bits run along its lane. So a few
 * shifts slide every bar at once:
 *
 * <pre>
 *              bar C   bar B   bar A
 *   state      0 1 0   0 0 1   0 1 0 0 0
 *   blocked    1 0 0   0 0 0   0 0 0 1 0    placements that other bars overlap
 *   reached    0 0 1   1 1 0   1 0 1 0 0    one child for each bit
 * </pre>
 */
final class BarSpace extends PlacementSpace {
  /** By placement, all bits of its bar. */
  private final long[] laneOf;

  // By word, the placements that can be entered from the bit below, and from the bit above.
  private final long[] hasLower;
  private final long[] hasHigher;

  private final boolean slides;

  BarSpace(BlocksRules rules, Placements placements, int[] start, Budget budget) {
    super(rules, placements, start, budget);
    laneOf = new long[words * Long.SIZE];
    hasLower = new long[words];
    hasHigher = new long[words];
    placements.forEach(
        (bit, bar, corner) -> {
          long lane = placements.bitsOf(bar);
          int word = bit / Long.SIZE;
          laneOf[bit] = lane;
          hasLower[word] |= lane & lane << 1;
          hasHigher[word] |= lane & lane >>> 1;
          overlaps[word][bit] &= ~lane; // A bar is never in its own way.
        });
    slides = rules.metric() != MoveMetric.STEP;
  }

  @Override
  int slide(long[] state, int word, long movers, long[] out, int at) {
    long[] overlapped = overlaps[word];
    long blocked = 0;
    for (int other = 0; other < words; other++) {
      for (long left = state[other]; left != 0; left &= left - 1) {
        blocked |= overlapped[other * Long.SIZE + Long.numberOfTrailingZeros(left)];
      }
    }
    long openUp = hasLower[word] & ~blocked;
    long openDown = hasHigher[word] & ~blocked;
    long up = movers << 1 & openUp;
    long down = movers >>> 1 & openDown;
    if (slides) {
      // A Kogge-Stone fill: each round doubles the distance, up to a lane's 15 places.
      for (int shift = 1; shift <= 8; shift *= 2) {
        up |= up << shift & openUp;
        down |= down >>> shift & openDown;
        openUp &= openUp << shift;
        openDown &= openDown >>> shift;
      }
    }
    long before = state[word];
    for (long reached = up | down; reached != 0; reached &= reached - 1) {
      long lane = laneOf[word * Long.SIZE + Long.numberOfTrailingZeros(reached)];
      out[at++] = (before & ~lane) | Long.lowestOneBit(reached);
    }
    return at;
  }
}
