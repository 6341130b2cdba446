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
 *
 * <p>The pruning mask is a sleep set. Most pairs of moves can be made in either order. Sort paths
 * by length, and then by their moves' bits: breadth-first search meets each state by its first path
 * in that order. A move is asleep where swapping it with earlier moves, or merging it with one,
 * gives an earlier path to the same state. That state has then been met, and the move is left out.
 */
final class BarSpace extends PlacementSpace {
  /** By placement, all bits of its bar. */
  private final long[] laneOf;

  // By word, the placements that can be entered from the bit below, and from the bit above.
  private final long[] hasLower;
  private final long[] hasHigher;

  /** By a move's target, and its source's low four bits: the placements that it sweeps over. */
  private final long[] swept;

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
    swept = new long[Long.SIZE * 16];
    if (words == 1) {
      placements.forEach((bit, bar, corner) -> sweepUpFrom(bit));
    }
  }

  private void sweepUpFrom(int low) {
    long passed = laneOf[low];
    for (int high = low; high < Long.SIZE && laneOf[high] == laneOf[low]; high++) {
      passed |= overlaps[0][high];
      swept[low * 16 + (high & 15)] = passed;
      swept[high * 16 + (low & 15)] = passed;
    }
  }

  @Override
  public void slide(long[] state, int word, long asleep, ChildWords out) {
    long[] overlapped = overlaps[word];
    long blocked = 0;
    for (int other = 0; other < words; other++) {
      for (long left = state[other]; left != 0; left &= left - 1) {
        blocked |= overlapped[other * Long.SIZE + Long.numberOfTrailingZeros(left)];
      }
    }
    long before = state[word];
    long openUp = hasLower[word] & ~blocked;
    long openDown = hasHigher[word] & ~blocked;
    long up = before << 1 & openUp;
    long down = before >>> 1 & openDown;
    if (slides) {
      // A Kogge-Stone fill: each round doubles the distance, up to a lane's 15 places.
      for (int shift = 1; shift <= 8; shift *= 2) {
        up |= up << shift & openUp;
        down |= down >>> shift & openDown;
        openUp &= openUp << shift;
        openDown &= openDown >>> shift;
      }
    }
    long reached = up | down;
    for (long awake = reached & ~asleep; awake != 0; awake &= awake - 1) {
      int to = Long.numberOfTrailingZeros(awake);
      long lane = laneOf[word * Long.SIZE + to];
      long from = before & lane;
      long commuting = reached & ~awake & ~swept[to * 16 + (Long.numberOfTrailingZeros(from) & 15)];
      out.add(before ^ from ^ 1L << to, commuting | (slides ? lane : from));
    }
  }
}
