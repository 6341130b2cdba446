package dev.clew.puzzle.blocks.space;

import dev.clew.puzzle.blocks.rules.Block;
import dev.clew.puzzle.blocks.rules.BlocksRules;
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
  final boolean hopeless;

  private final int[] start;
  private final int[] corners;

  /** By block and corner, its share of the heuristic. Breadth-first search never needs it all. */
  private byte @Nullable [][] movesNeeded;

  BlocksSpace(BlocksRules rules, List<BlockGroup> groups, int[] start, Budget budget) {
    this.rules = rules;
    this.groups = groups;
    this.start = start;
    this.budget = budget;
    corners = new int[start.length];
    hopeless = BlockGroup.whyUnsolvable(rules, groups).isPresent();
  }

  /** The fastest space that can hold this puzzle. */
  public static BlocksSpace of(
      BlocksRules rules, List<BlockGroup> groups, int[] start, Budget budget) {
    Placements placements = Placements.of(groups);
    if (placements == null) {
      return new CornerSpace(rules, groups, start, budget);
    }
    return rules.lengthwise()
        ? new BarSpace(rules, placements, start, budget)
        : new ShapeSpace(rules, placements, start, budget);
  }

  /** The blocks' corners in a state of that space. Like blocks get theirs in reading order. */
  public static int[] cornersIn(long[] state, BlocksRules rules, List<BlockGroup> groups) {
    int[] corners = new int[rules.blocks().length];
    Placements placements = Placements.of(groups);
    if (placements == null) {
      CornerSpace.unpackBytes(state, 0, corners);
    } else {
      placements.unpack(state, 0, corners);
    }
    return corners;
  }

  abstract long[] pack(int[] corners);

  abstract void unpack(long[] states, int at, int[] corners);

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
  public boolean isGoal(long[] states, int at) {
    return heuristic(states, at) == 0;
  }

  @Override
  public final boolean isReversible() {
    return true;
  }

  /** Wherever a block moves, its first or its last cell lands on an empty cell of its own. */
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

  /** The sum of the moves that each block must still make: a move moves only one. */
  @Override
  public final long heuristic(long[] states, int at) {
    if (hopeless) {
      return DEAD_END;
    }
    if (movesNeeded == null) {
      movesNeeded = tabulateMovesNeeded();
    }
    unpack(states, at, corners);
    int sum = 0;
    for (int block = 0; block < corners.length; block++) {
      sum += movesNeeded[block][corners[block]];
    }
    return sum;
  }

  private byte[][] tabulateMovesNeeded() {
    boolean[] wanted = new boolean[TrayCells.COUNT];
    for (Block block : rules.blocks()) {
      for (int cell = 0; block.hasGoal() && cell < block.offsets.length; cell++) {
        wanted[block.goal + block.offsets[cell]] = true;
      }
    }
    byte[][] table = new byte[corners.length][];
    for (BlockGroup group : groups) {
      byte[] byCorner = new byte[TrayCells.COUNT];
      for (int corner : group.places) {
        byCorner[corner] = (byte) group.movesNeeded(corner, rules.metric(), wanted);
      }
      group.members.forEach(member -> table[member] = byCorner);
    }
    return table;
  }
}
