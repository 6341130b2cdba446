package dev.clew.puzzle.blocks.space;

import dev.clew.puzzle.blocks.rules.BlocksRules;
import dev.clew.puzzle.blocks.rules.TrayCells;
import dev.clew.search.budget.Budget;

/**
 * Blocks of any shape that move in all four directions. A block may enter a placement that no block
 * overlaps, or that only it does. One pass over the state finds those that are overlapped once and
 * those that are overlapped twice, which answers that for every block.
 *
 * <p>The pruning mask is the block that has just moved, where one move could have done both.
 */
class ShapeSpace extends PlacementSpace {
  /** By placement, those of its group that are one step away. */
  final long[] adjacent;

  /** By placement, those of its group that one move may pass through on an empty tray. */
  final long[] range;

  ShapeSpace(BlocksRules rules, Placements placements, int[] start, Budget budget) {
    super(rules, placements, start, budget);
    adjacent = new long[words * Long.SIZE];
    range = new long[words * Long.SIZE];
    placements.forEach(this::link);
  }

  private void link(int bit, int group, int corner) {
    int[] places = groups.get(group).places;
    long inLine = 0;
    for (int place = 0; place < places.length; place++) {
      int down = Math.abs(TrayCells.row(places[place]) - TrayCells.row(corner));
      int across = Math.abs(TrayCells.col(places[place]) - TrayCells.col(corner));
      long other = 1L << (placements.firstBit[group] + place);
      adjacent[bit] |= down + across == 1 ? other : 0;
      inLine |= down == 0 || across == 0 ? other : 0;
    }
    range[bit] =
        switch (rules.metric()) {
          case STEP -> adjacent[bit];
          case SLIDE -> inLine;
          case PATH -> placements.bitsOf(group);
        };
  }

  @Override
  public void slide(long[] state, int word, long justMoved, ChildWords out) {
    long[] overlapped = overlaps[word];
    long once = 0;
    long twice = 0;
    for (int other = 0; other < words; other++) {
      for (long left = state[other]; left != 0; left &= left - 1) {
        long more = overlapped[other * Long.SIZE + Long.numberOfTrailingZeros(left)];
        twice |= once & more;
        once |= more;
      }
    }
    // Which blocks can move is hard to predict, so they are found with no branch.
    int base = word * Long.SIZE;
    long able = 0;
    for (long left = state[word] & ~justMoved; left != 0; left &= left - 1) {
      int from = base + Long.numberOfTrailingZeros(left);
      long steps = adjacent[from] & ~twice & (~once | overlapped[from]);
      able |= Long.lowestOneBit(left) & (steps | -steps) >> 63;
    }
    for (; able != 0; able &= able - 1) {
      int from = base + Long.numberOfTrailingZeros(able);
      long others = state[word] ^ 1L << from;
      long open = range[from] & ~twice & (~once | overlapped[from]) & ~(1L << from);
      for (long frontier = adjacent[from] & open; frontier != 0; ) {
        int to = base + Long.numberOfTrailingZeros(frontier);
        out.add(others | 1L << to, movesMerge ? 1L << to : 0);
        open ^= 1L << to;
        frontier = (frontier | adjacent[to]) & open;
      }
    }
  }
}
