package dev.clew.puzzle.blocks.space;

import dev.clew.puzzle.blocks.rules.BlocksRules;
import dev.clew.puzzle.blocks.rules.MoveMetric;
import dev.clew.puzzle.blocks.rules.TrayCells;
import dev.clew.search.Successors;
import dev.clew.search.budget.Budget;
import org.jspecify.annotations.Nullable;

/** A space whose states are sets of {@link Placements}. A move clears one bit and sets another. */
public abstract class PlacementSpace extends BlocksSpace {
  final Placements placements;
  final int words;

  /** By word and placement, the placements in that word that it overlaps. */
  final long[][] overlaps;

  /** The placements that every goal state has. */
  public final long[] goalBits;

  /** Whether one move can do all that two moves of the same block can. */
  final boolean movesMerge;

  /** By placement, the cell that a move's code names. */
  private final int[] firstCell;

  private final ChildWords changed;

  /**
   * By binary digit and word, the placements whose moves needed have a 1 in that digit. The
   * heuristic is then a few bit counts. Made when first needed.
   */
  private long @Nullable [] digits;

  PlacementSpace(BlocksRules rules, Placements placements, int[] start, Budget budget) {
    super(rules, placements.groups, start, budget);
    this.placements = placements;
    words = placements.words;
    overlaps = new long[words][];
    for (int word = 0; word < words; word++) {
      overlaps[word] = placements.overlapsIn(word);
    }
    firstCell = new int[words * Long.SIZE];
    placements.forEach(
        (bit, group, corner) -> firstCell[bit] = corner + groups.get(group).block.offsets[0]);
    goalBits = new long[words];
    for (int group = 0; group < groups.size(); group++) {
      BlockGroup like = groups.get(group);
      goalBits[placements.firstBit[group] / Long.SIZE] |= placements.bitAt(group, like.block.goal);
    }
    movesMerge =
        rules.metric() == MoveMetric.PATH
            || (rules.metric() == MoveMetric.SLIDE && rules.lengthwise());
    changed = new ChildWords(maxBranching());
  }

  /**
   * Adds the moves of the blocks in one word of a state, always in the same order.
   *
   * @param mask 0 for every move. Breadth-first search of a one-word space may instead pass the
   *     mask that came with the state, which leaves out moves whose results it has met already.
   */
  public abstract void slide(long[] state, int word, long mask, ChildWords out);

  @Override
  public final int expand(long[] state, Successors children) {
    int count = 0;
    for (int word = 0; word < words; word++) {
      long before = state[word];
      int base = word * Long.SIZE;
      changed.count = 0;
      slide(state, word, 0, changed);
      for (int next = 0; next < changed.count; next++) {
        long after = changed.words[next];
        if (words > 1) {
          System.arraycopy(state, 0, children.states, count * words, words);
        }
        children.states[count * words + word] = after;
        children.moves[count++] = moveBetween(before, after, base);
      }
    }
    return count;
  }

  /** The code of the move that changed a word, whose first placement is {@code base}. */
  public final int moveBetween(long before, long after, int base) {
    return TrayCells.move(
        firstCell[base + Long.numberOfTrailingZeros(before & ~after)],
        firstCell[base + Long.numberOfTrailingZeros(after & ~before)]);
  }

  @Override
  public final boolean isGoal(long[] states, int at) {
    long missing = goalBits[0] & ~states[at];
    for (int word = 1; word < words; word++) {
      missing |= goalBits[word] & ~states[at + word];
    }
    return missing == 0 && !hopeless;
  }

  @Override
  public final long heuristic(long[] states, int at) {
    if (digits == null) {
      digits = digitsOfMovesNeeded();
    }
    long sum = 0;
    for (int digit = 0, next = 0; next < digits.length; digit++) {
      for (int word = 0; word < words; word++) {
        sum += (long) Long.bitCount(states[at + word] & digits[next++]) << digit;
      }
    }
    return hopeless ? DEAD_END : sum;
  }

  private long[] digitsOfMovesNeeded() {
    int count = rules.metric() == MoveMetric.STEP ? 5 : movesMerge ? 1 : 2;
    long[] masks = new long[count * words];
    byte[][] needed = movesNeeded();
    placements.forEach(
        (bit, group, corner) -> {
          for (int digit = 0; digit < count; digit++) {
            masks[digit * words + bit / Long.SIZE] |= (needed[group][corner] >> digit & 1L) << bit;
          }
        });
    return masks;
  }

  @Override
  public final int words() {
    return words;
  }

  @Override
  final long[] pack(int[] corners) {
    return placements.pack(corners);
  }
}
