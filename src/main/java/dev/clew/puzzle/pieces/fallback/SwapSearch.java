package dev.clew.puzzle.pieces.fallback;

import dev.clew.puzzle.pieces.lineup.Lineup;
import dev.clew.puzzle.pieces.lineup.PieceGroup;
import dev.clew.search.budget.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds moves that swap two pieces and leave all others as they were, as in Luna and Bekris's Push
 * and Swap. The two walk to a junction, pushing others aside, and pass each other there. Then the
 * walk is played backwards. All pieces must have the same edges.
 */
final class SwapSearch {
  private static final int BYTES_A_WALK = 400;

  record Slide(int from, int to) {}

  /** The two pieces' positions after some slides. It is only changed while it is being made. */
  private static final class PairWalk {
    final int one;
    final int other;
    final BitSet taken;
    final @Nullable PairWalk before;
    final List<Slide> slides = new ArrayList<>();
    final int depth;

    PairWalk(int one, int other, BitSet taken, @Nullable PairWalk before) {
      this.one = one;
      this.other = other;
      this.taken = (BitSet) taken.clone();
      this.before = before;
      this.depth = before == null ? 0 : before.depth + 1;
    }

    void slide(int from, int to) {
      slides.add(new Slide(from, to));
      taken.clear(from);
      taken.set(to);
    }
  }

  private final int[][] neighbours;
  private final int[][] distances;
  private final Budget budget;

  SwapSearch(PieceGroup pieces, Budget budget) {
    this.neighbours = pieces.neighbours();
    this.budget = budget;
    budget.reserve((long) neighbours.length * neighbours.length * Integer.BYTES);
    this.distances = new int[neighbours.length][];
    Arrays.setAll(distances, end -> pieces.distancesTo(place -> place == end, budget));
  }

  /** Empty where no way was found, which proves nothing. */
  List<Slide> swap(int one, int other, BitSet taken) {
    Queue<PairWalk> frontier =
        new PriorityQueue<>(
            Comparator.comparingInt(walk -> walk.depth + 2 * distances[walk.one][walk.other]));
    frontier.add(new PairWalk(one, other, taken, null));
    Set<List<Integer>> seen = new HashSet<>();
    while (!frontier.isEmpty()) {
      PairWalk walk = frontier.remove();
      for (int mover : new int[] {walk.one, walk.other}) {
        int partner = walk.one + walk.other - mover;
        List<Slide> swap =
            distances[mover][partner] == 1 ? passAt(mover, partner, walk) : List.of();
        if (!swap.isEmpty()) {
          return swap;
        }
        for (int to : neighbours[mover]) {
          PairWalk next = new PairWalk(to, partner, walk.taken, walk);
          if (to != partner
              && clear(to, next, mover, partner)
              && seen.add(List.of(mover, to, partner))) {
            budget.reserve(BYTES_A_WALK);
            next.slide(mover, to);
            frontier.add(next);
          }
        }
      }
    }
    return List.of();
  }

  /** The whole swap, if two more of the junction's neighbours can be emptied. */
  private List<Slide> passAt(int junction, int beside, PairWalk before) {
    PairWalk walk = new PairWalk(junction, beside, before.taken, before);
    int left = junction;
    for (int right : neighbours[junction]) {
      if (right == beside || !clear(right, walk, junction, beside, left)) {
        continue;
      }
      if (left == junction) {
        left = right;
        continue;
      }
      List<Slide> there = new ArrayList<>();
      for (PairWalk part = walk; part != null; part = part.before) {
        there.addAll(0, part.slides);
      }
      List<Slide> swap = new ArrayList<>(there);
      // One piece waits in each empty neighbour. The first in is the first out, so they swap.
      swap.addAll(
          List.of(
              new Slide(junction, left),
              new Slide(beside, junction),
              new Slide(junction, right),
              new Slide(left, junction),
              new Slide(junction, beside),
              new Slide(right, junction)));
      for (int at = there.size() - 1; at >= 0; at--) {
        swap.add(new Slide(there.get(at).to(), there.get(at).from()));
      }
      return swap;
    }
    return List.of();
  }

  /**
   * Empties a position by pushing a chain of pieces to the nearest empty one, round some others.
   */
  private boolean clear(int position, PairWalk walk, int... avoided) {
    budget.spend(20 + neighbours.length / 8);
    int[] pushedFrom = new int[neighbours.length];
    Arrays.fill(pushedFrom, Lineup.NONE);
    Arrays.stream(avoided).forEach(place -> pushedFrom[place] = place);
    pushedFrom[position] = position;
    List<Integer> reached = new ArrayList<>(List.of(position));
    for (int next = 0; next < reached.size(); next++) {
      int place = reached.get(next);
      if (!walk.taken.get(place)) {
        for (; place != position; place = pushedFrom[place]) {
          walk.slide(pushedFrom[place], place);
        }
        return true;
      }
      budget.spend(neighbours[place].length);
      for (int onward : neighbours[place]) {
        if (pushedFrom[onward] == Lineup.NONE) {
          pushedFrom[onward] = place;
          reached.add(onward);
        }
      }
    }
    return false;
  }
}
