package dev.clew.puzzle.blocks.space;

import dev.clew.puzzle.blocks.rules.Block;
import dev.clew.puzzle.blocks.rules.BlocksRules;
import dev.clew.puzzle.blocks.rules.Tray;
import dev.clew.search.Successors;
import dev.clew.search.budget.Budget;
import java.util.Arrays;
import java.util.List;

/**
 * The space for puzzles with too many {@link Placements}. A state is each block's corner in a byte,
 * eight to a word, with the members of a group in ascending order.
 */
final class CornerSpace extends BlocksSpace {
  private final Tray tray;
  private final int[] corners;
  private final int[][] members;
  private final byte[][] movesNeeded;
  private final int words;

  CornerSpace(BlocksRules rules, List<BlockGroup> groups, int[] start, Budget budget) {
    super(rules, groups, start, budget);
    tray = new Tray(rules);
    corners = new int[start.length];
    members =
        groups.stream()
            .map(group -> group.members.stream().mapToInt(member -> member).toArray())
            .toArray(int[][]::new);
    movesNeeded = movesNeeded();
    words = (start.length + 7) / 8;
  }

  @Override
  public int words() {
    return words;
  }

  @Override
  long[] pack(int[] position) {
    long[] state = new long[words];
    for (int[] group : members) {
      int[] sorted = Arrays.stream(group).map(member -> position[member]).sorted().toArray();
      for (int rank = 0; rank < group.length; rank++) {
        put(state, 0, group[rank], sorted[rank]);
      }
    }
    return state;
  }

  @Override
  public boolean isGoal(long[] states, int at) {
    return heuristic(states, at) == 0;
  }

  @Override
  public long heuristic(long[] states, int at) {
    unpack(states, at, corners);
    int sum = 0;
    for (int group = 0; group < members.length; group++) {
      for (int member : members[group]) {
        sum += movesNeeded[group][corners[member]];
      }
    }
    return hopeless ? DEAD_END : sum;
  }

  static void unpack(long[] states, int at, int[] position) {
    for (int block = 0; block < position.length; block++) {
      position[block] = (int) (states[at + block / 8] >>> (block % 8 * 8)) & 255;
    }
  }

  private static void put(long[] states, int at, int block, long corner) {
    int shift = block % 8 * 8;
    states[at + block / 8] = (states[at + block / 8] & ~(255L << shift)) | corner << shift;
  }

  @Override
  public int expand(long[] state, Successors children) {
    unpack(state, 0, corners);
    tray.setUp(corners);
    int count = 0;
    for (int[] group : members) {
      Block block = rules.blocks()[group[0]];
      for (int rank = 0; rank < group.length; rank++) {
        int from = corners[group[rank]];
        tray.toggle(block, from);
        for (int next = 1, end = tray.flood(block, from, rules.metric()); next < end; next++) {
          System.arraycopy(state, 0, children.states, count * words, words);
          insert(group, rank, tray.reached(next), children.states, count * words);
          children.moves[count++] = block.move(from, tray.reached(next));
        }
        tray.toggle(block, from);
      }
    }
    budget.spend(4L * corners.length + (long) count * words);
    return count;
  }

  /** Gives one member a new corner, and keeps the group in order. */
  private void insert(int[] group, int rank, int corner, long[] states, int at) {
    int hole = rank;
    for (; hole > 0 && corners[group[hole - 1]] > corner; hole--) {
      put(states, at, group[hole], corners[group[hole - 1]]);
    }
    for (; hole >= rank && hole + 1 < group.length && corners[group[hole + 1]] < corner; hole++) {
      put(states, at, group[hole], corners[group[hole + 1]]);
    }
    put(states, at, group[hole], corner);
  }
}
