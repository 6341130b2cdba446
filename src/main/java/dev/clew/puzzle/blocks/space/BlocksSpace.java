package dev.clew.puzzle.blocks.space;

import dev.clew.puzzle.blocks.rules.Block;
import dev.clew.puzzle.blocks.rules.BlocksRules;
import dev.clew.puzzle.blocks.rules.MoveMetric;
import dev.clew.puzzle.blocks.rules.TrayCells;
import dev.clew.search.StateSpace;
import dev.clew.search.budget.Budget;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Blocks for the general algorithms. Positions that differ only by exchanging the members of a
 * {@link BlockGroup} are one state. No move sequence is lost by that, since a move names cells.
 */
public abstract class BlocksSpace implements StateSpace {
  final BlocksRules rules;
  final List<BlockGroup> groups;
  final Budget budget;

  /** Whether there is plainly no solution, and so no goal state. */
  public final boolean hopeless;

  private final int[] start;

  BlocksSpace(BlocksRules rules, List<BlockGroup> groups, int[] start, Budget budget) {
    this.rules = rules;
    this.groups = groups;
    this.start = start;
    this.budget = budget;
    hopeless = BlockGroup.whyUnsolvable(rules, groups).isPresent();
  }

  /** The fastest space that can hold this puzzle. */
  public static BlocksSpace of(
      BlocksRules rules, List<BlockGroup> groups, int[] start, Budget budget) {
    Placements placements = Placements.of(groups);
    if (placements == null) {
      return new CornerSpace(rules, groups, start, budget);
    }
    if (rules.lengthwise()) {
      return new BarSpace(rules, placements, start, budget);
    }
    return HoleSpace.suits(rules, placements)
        ? new HoleSpace(rules, placements, start, budget)
        : new ShapeSpace(rules, placements, start, budget);
  }

  /** The blocks' corners in a state of that space. Like blocks get theirs in reading order. */
  public static int[] cornersIn(long[] state, BlocksRules rules, List<BlockGroup> groups) {
    int[] corners = new int[rules.blocks().length];
    Placements placements = Placements.of(groups);
    if (placements == null) {
      CornerSpace.unpack(state, 0, corners);
    } else {
      placements.unpack(state, corners);
    }
    return corners;
  }

  /** The same states, with another way of counting moves. */
  public final BlocksSpace countedBy(MoveMetric metric) {
    var other =
        new BlocksRules(
            rules.rows(), rules.cols(), rules.walls(), rules.blocks(), rules.lengthwise(), metric);
    return of(other, groups, start, budget);
  }

  abstract long[] pack(int[] corners);

  @Override
  public final long[] start() {
    return pack(start);
  }

  @Override
  public final long @Nullable [] goal() {
    return !hopeless && Arrays.stream(rules.blocks()).allMatch(Block::hasGoal)
        ? pack(Arrays.stream(rules.blocks()).mapToInt(block -> block.goal).toArray())
        : null;
  }

  @Override
  public final boolean isReversible() {
    return true;
  }

  /**
   * A block has no more moves than there are empty cells: each of its moves takes its first or its
   * last cell to a different one.
   */
  @Override
  public final int maxBranching() {
    int most =
        switch (rules.metric()) {
          case STEP -> 4;
          case SLIDE -> rules.rows() + rules.cols();
          case PATH -> TrayCells.COUNT;
        };
    int empty = rules.emptyCells();
    int moves = 0;
    for (BlockGroup group : groups) {
      moves += group.members.size() * Math.min(Math.min(most, empty), group.places.length - 1);
    }
    return Math.max(1, moves);
  }

  /**
   * By group and corner, the fewest moves that a block there must still make. A move moves only one
   * block, so the sum over the blocks is the heuristic.
   */
  final byte[][] movesNeeded() {
    boolean[] wanted = new boolean[TrayCells.COUNT];
    for (Block block : rules.blocks()) {
      for (int cell = 0; block.hasGoal() && cell < block.offsets.length; cell++) {
        wanted[block.goal + block.offsets[cell]] = true;
      }
    }
    byte[][] table = new byte[groups.size()][TrayCells.COUNT];
    for (int group = 0; group < table.length; group++) {
      for (int corner : groups.get(group).places) {
        table[group][corner] = (byte) groups.get(group).movesNeeded(corner, rules.metric(), wanted);
      }
    }
    return table;
  }
}
