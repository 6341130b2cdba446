package dev.clew.puzzle.blocks.space;

import dev.clew.puzzle.blocks.rules.BlocksRules;
import dev.clew.puzzle.blocks.rules.TrayCells;
import dev.clew.search.budget.Budget;
import org.jspecify.annotations.Nullable;

/**
 * A small tray with one or two holes (empty cells), as Klotski's is. Where a block can go depends
 * only on its placement and on the holes, and they can be in few places. So the moves are worked
 * out once for each set of holes that the search meets, and looked up afterwards.
 *
 * <p>The pruning mask also carries the holes, a bit for each cell in reading order:
 *
 * <pre>
 *   bit  63                      58 57      0
 *       | a placement not to move |  holes  |
 * </pre>
 */
final class HoleSpace extends ShapeSpace {
  private static final int MOST_CELLS = 58;
  private static final long HOLES = (1L << MOST_CELLS) - 1;

  /** Where a row of the move table lists the placements that have any move. */
  private static final int MOVABLE = Long.SIZE;

  /** By placement, the cells that it covers. */
  private final long[] cellsOf = new long[Long.SIZE];

  private final long floor;
  private final int cells;

  /** By the first and the last hole, then by placement: the placements that it can move to. */
  private final long[] @Nullable [] moveTable;

  HoleSpace(BlocksRules rules, Placements placements, int[] start, Budget budget) {
    super(rules, placements, start, budget);
    cells = rules.rows() * rules.cols();
    moveTable = new long[cells * cells][];
    placements.forEach(
        (bit, group, corner) -> {
          for (int offset : groups.get(group).block.offsets) {
            int cell = corner + offset;
            cellsOf[bit] |= 1L << (TrayCells.row(cell) * rules.cols() + TrayCells.col(cell));
          }
        });
    long walls = 0;
    for (int row = 0; row < rules.rows(); row++) {
      walls |= (long) rules.walls()[row] << (row * rules.cols());
    }
    floor = ((1L << cells) - 1) & ~walls;
  }

  static boolean suits(BlocksRules rules, Placements placements) {
    int holes = rules.emptyCells();
    return placements.words == 1
        && (holes == 1 || holes == 2)
        && rules.rows() * rules.cols() <= MOST_CELLS;
  }

  @Override
  public void slide(long[] words, int word, long mask, ChildWords out) {
    long state = words[0];
    long holes = mask == 0 ? holesIn(state) : mask & HOLES;
    long movers = mask == 0 ? state : state & ~(1L << (mask >>> MOST_CELLS));
    long[] targets = movesAround(holes);
    for (movers &= targets[MOVABLE]; movers != 0; movers &= movers - 1) {
      int from = Long.numberOfTrailingZeros(movers);
      for (long left = targets[from]; left != 0; left &= left - 1) {
        int to = Long.numberOfTrailingZeros(left);
        // No block is left at "from", so naming that one prunes nothing.
        long frozen = movesMerge ? to : from;
        out.add(
            state ^ 1L << from ^ 1L << to,
            frozen << MOST_CELLS | (holes ^ cellsOf[from] ^ cellsOf[to]));
      }
    }
  }

  private long holesIn(long state) {
    long holes = floor;
    for (long left = state; left != 0; left &= left - 1) {
      holes ^= cellsOf[Long.numberOfTrailingZeros(left)];
    }
    return holes;
  }

  private long[] movesAround(long holes) {
    int index = Long.numberOfTrailingZeros(holes) * cells + 63 - Long.numberOfLeadingZeros(holes);
    long[] targets = moveTable[index];
    if (targets == null) {
      targets = budget.newLongs(MOVABLE + 1);
      for (int from = 0; from < Long.SIZE; from++) {
        targets[from] = (cellsOf[from] & holes) == 0 ? flood(from, holes | cellsOf[from]) : 0;
        targets[MOVABLE] |= targets[from] == 0 ? 0 : 1L << from;
      }
      moveTable[index] = targets;
    }
    return targets;
  }

  /** The placements that one move can reach without leaving these cells. */
  private long flood(int from, long room) {
    long reached = 0;
    long untried = range[from] & ~(1L << from);
    for (long frontier = adjacent[from]; frontier != 0; frontier &= untried) {
      int to = Long.numberOfTrailingZeros(frontier);
      untried ^= 1L << to;
      if ((cellsOf[to] & ~room) == 0) {
        reached |= 1L << to;
        frontier |= adjacent[to];
      }
    }
    return reached;
  }
}
