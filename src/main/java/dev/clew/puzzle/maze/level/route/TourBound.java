package dev.clew.puzzle.maze.level.route;

import dev.clew.puzzle.maze.level.rules.LevelItems;
import dev.clew.search.budget.Budget;

/**
 * Held and Karp's lower bound on a walk that visits a set of items and then a goal.
 *
 * <p>Such a walk is a first leg, a spanning tree of the items and a last leg, so it costs at least
 * the cheapest of each. A walk also has exactly two legs at each item. So a penalty for each leg at
 * an item, refunded twice, leaves every walk's cost as it is, and changes which tree is cheapest.
 * Any penalties give a true bound. Raising them where the tree has too many legs gives a better
 * one.
 */
public final class TourBound {
  /** The cost of a leg that cannot be walked, and the bound where there is no walk. */
  public static final long NO_WAY = 1L << 52;

  /** Penalties are whole numbers of this fraction of a cost, so that no rounding can overstate. */
  private static final int SCALE = 64;

  private static final long MAX_PENALTY = NO_WAY;
  private static final long NO_LEG = NO_WAY * SCALE;

  /** The cheaper direction between each two items, scaled. */
  private final long[][] between;

  private final long[] lastLegs;
  private final Budget budget;
  private final long[] penalties;
  private final long[] bestPenalties;
  private final int[] degrees;

  // Prim's algorithm: the items outside the tree, and each one's cheapest leg into it.
  private final int[] outside;
  private final long[] nearest;
  private final int[] nearestItem;

  /** The bound without its first leg, scaled, for the penalties as they are and this set. */
  private long withoutFirstLeg;

  private long spanned;

  public TourBound(long[][] legs, long[] lastLegs, Budget budget) {
    int count = lastLegs.length;
    this.between = new long[count][count];
    for (int one = 0; one < count; one++) {
      for (int other = 0; other < count; other++) {
        between[one][other] = Math.min(legs[one][other], legs[other][one]) * SCALE;
      }
    }
    this.lastLegs = lastLegs;
    this.budget = budget;
    this.penalties = new long[count];
    this.bestPenalties = new long[count];
    this.degrees = new int[count];
    this.outside = new int[count];
    this.nearest = new long[count];
    this.nearestItem = new int[count];
  }

  /** The bound for a set that is not empty, with the penalties as they are. */
  public long bound(long items, long[] firstLegs) {
    if (items != spanned) {
      span(items);
    }
    int first = cheapest(items, firstLegs);
    return first < 0 ? NO_WAY : unscaled(firstLegs[first] * SCALE + penalties[first]);
  }

  /** The bound for the set last asked about, from one of its own items. */
  long beginningAt(int item) {
    return unscaled(penalties[item]);
  }

  private long unscaled(long firstLeg) {
    return withoutFirstLeg == NO_LEG
        ? NO_WAY
        : Math.min(NO_WAY - 1, Math.max(0, (firstLeg + withoutFirstLeg + SCALE - 1) / SCALE));
  }

  /**
   * Improves the penalties by subgradient ascent, and returns the best bound that it met. It stops
   * early once the bound is {@code enough}, or the tree is a walk.
   */
  public long tighten(long items, long[] firstLegs, int rounds, long enough) {
    if (items == 0) {
      return 0;
    }
    long best = Long.MIN_VALUE;
    long bestWithoutFirstLeg = 0;
    // The gain that a step aims for. It grows after a good step, and shrinks after failures.
    double hoped = 0;
    for (int round = 0, idle = 0; round <= rounds; round++) {
      span(items);
      int first = cheapest(items, firstLegs);
      if (first < 0 || withoutFirstLeg == NO_LEG) {
        return NO_WAY;
      }
      degrees[first]++;
      long firstLeg = firstLegs[first] * SCALE + penalties[first];
      long value = firstLeg + withoutFirstLeg;
      if (round == 0) {
        hoped = Math.max(SCALE, (double) value / Long.bitCount(items) / 2);
      }
      if (value > best) {
        hoped *= round > 0 && value - best > hoped / 2 ? 1.5 : 1;
        best = value;
        bestWithoutFirstLeg = withoutFirstLeg;
        System.arraycopy(penalties, 0, bestPenalties, 0, penalties.length);
        idle = 0;
      } else if (++idle % (1 + rounds / 32) == 0) {
        hoped *= 0.7;
      }
      if (unscaled(firstLeg) >= enough || !ascend(items, best - value + hoped)) {
        break;
      }
    }
    System.arraycopy(bestPenalties, 0, penalties, 0, penalties.length);
    withoutFirstLeg = bestWithoutFirstLeg;
    return bound(items, firstLegs);
  }

  /**
   * Takes the step that would gain this much if the tree stayed. False where the tree is a walk.
   */
  private boolean ascend(long items, double gain) {
    int norm = 0;
    for (long rest = items; rest != 0; rest &= rest - 1) {
      int excess = degrees[LevelItems.first(rest)] - 2;
      norm += excess * excess;
    }
    for (long rest = items; rest != 0 && norm > 0; rest &= rest - 1) {
      int item = LevelItems.first(rest);
      long penalty = penalties[item] + Math.round(gain * (degrees[item] - 2) / norm);
      penalties[item] = Math.max(-MAX_PENALTY, Math.min(MAX_PENALTY, penalty));
    }
    return norm > 0;
  }

  /** Finds the cheapest tree and last leg, and how many of their legs each item has. */
  private void span(long items) {
    spanned = items;
    int count = 0;
    long total = 0;
    for (long rest = items; rest != 0; rest &= rest - 1) {
      int item = LevelItems.first(rest);
      outside[count] = item;
      nearest[count++] = Long.MAX_VALUE;
      degrees[item] = 0;
      total -= 2 * penalties[item];
    }
    budget.spend(2 + count * count / 8);
    withoutFirstLeg = NO_LEG;
    for (int joined = outside[--count]; count > 0; ) {
      int next = relax(joined, count);
      joined = outside[next];
      if (between[joined][nearestItem[next]] == NO_LEG) {
        return;
      }
      total += nearest[next];
      degrees[joined]++;
      degrees[nearestItem[next]]++;
      count--;
      outside[next] = outside[count];
      nearest[next] = nearest[count];
      nearestItem[next] = nearestItem[count];
    }
    int last = cheapest(items, lastLegs);
    if (last >= 0) {
      degrees[last]++;
      withoutFirstLeg = total + lastLegs[last] * SCALE + penalties[last];
    }
  }

  /** Offers each item outside the tree a leg to the one that just joined. Returns the nearest. */
  private int relax(int joined, int count) {
    long[] legs = between[joined];
    int next = 0;
    for (int at = 0; at < count; at++) {
      long cost = legs[outside[at]] + penalties[outside[at]] + penalties[joined];
      if (cost < nearest[at]) {
        nearest[at] = cost;
        nearestItem[at] = joined;
      }
      next = nearest[at] < nearest[next] ? at : next;
    }
    return next;
  }

  /** The item whose leg costs least with its penalty, or -1 if none has one. */
  private int cheapest(long items, long[] legs) {
    int cheapest = -1;
    long least = Long.MAX_VALUE;
    for (long rest = items; rest != 0; rest &= rest - 1) {
      int item = LevelItems.first(rest);
      if (legs[item] != NO_WAY && legs[item] * SCALE + penalties[item] < least) {
        least = legs[item] * SCALE + penalties[item];
        cheapest = item;
      }
    }
    return cheapest;
  }
}
