package dev.clew.puzzle.blocks.space;

import dev.clew.puzzle.blocks.rules.Block;
import dev.clew.puzzle.blocks.rules.BlocksRules;
import dev.clew.puzzle.blocks.rules.MoveMetric;
import dev.clew.puzzle.blocks.rules.Tray;
import dev.clew.puzzle.blocks.rules.TrayCells;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Blocks that a search need not tell apart: they have one shape, the same places to stand, and no
 * goal. A block with a goal is a group of its own.
 */
public final class BlockGroup {
  /** The first member, which stands for all. */
  final Block block;

  /** Every corner at which a member could ever stand, in ascending order. */
  final int[] places;

  /** Indexes into the rules' blocks. */
  final List<Integer> members = new ArrayList<>(4);

  private BlockGroup(Block block, int[] places) {
    this.block = block;
    this.places = places;
  }

  /** The groups are the same for every position that moves can lead to from this one. */
  public static List<BlockGroup> allOf(BlocksRules rules, int[] corners) {
    Tray empty = new Tray(rules);
    List<BlockGroup> groups = new ArrayList<>();
    for (int index = 0; index < corners.length; index++) {
      Block block = rules.blocks()[index];
      int[] places = new int[empty.flood(block, corners[index], MoveMetric.PATH)];
      Arrays.setAll(places, empty::reached);
      Arrays.sort(places);
      if (rules.lengthwise()) {
        places = leaveRoomInLane(rules, corners, index, places);
      }
      groupFor(block, places, groups).members.add(index);
    }
    return groups;
  }

  /** Bars in one lane cannot pass each other, so each takes its length from the others' range. */
  private static int[] leaveRoomInLane(BlocksRules rules, int[] corners, int bar, int[] places) {
    Block block = rules.blocks()[bar];
    int lane = BlocksRules.lane(block, corners[bar]);
    int lastCell = places[places.length - 1] + block.offsets[block.offsets.length - 1];
    int from = 0;
    int to = places.length;
    for (int other = 0; other < corners.length; other++) {
      Block neighbour = rules.blocks()[other];
      int corner = corners[other];
      if (BlocksRules.lane(neighbour, corner) == lane
          && corner >= places[0]
          && corner <= lastCell) {
        from += corner < corners[bar] ? neighbour.offsets.length : 0;
        to -= corner > corners[bar] ? neighbour.offsets.length : 0;
      }
    }
    return Arrays.copyOfRange(places, from, to);
  }

  private static BlockGroup groupFor(Block block, int[] places, List<BlockGroup> groups) {
    for (BlockGroup group : groups) {
      if (!block.hasGoal()
          && !group.block.hasGoal()
          && Arrays.equals(places, group.places)
          && Arrays.equals(block.offsets, group.block.offsets)) {
        return group;
      }
    }
    BlockGroup group = new BlockGroup(block, places);
    groups.add(group);
    return group;
  }

  /** The corner's index among the places, or a negative number. */
  int indexOf(int corner) {
    return Arrays.binarySearch(places, corner);
  }

  /** A proof that needs no search, if there is one. */
  public static Optional<String> whyUnsolvable(BlocksRules rules, List<BlockGroup> groups) {
    Tray atGoal = new Tray(rules);
    for (BlockGroup group : groups) {
      Block block = group.block;
      if (block.hasGoal() && group.indexOf(block.goal) < 0) {
        return Optional.of(
            "block %s can never reach its goal: %s"
                .formatted(
                    block.name(),
                    rules.lengthwise()
                        ? "it cannot leave its lane, nor pass a wall or another bar in that lane"
                        : "the walls leave it no way there"));
      }
      if (block.hasGoal()) {
        if (!atGoal.fits(block, TrayCells.row(block.goal), TrayCells.col(block.goal))) {
          return Optional.of("block " + block.name() + "'s goal overlaps another block's goal");
        }
        atGoal.toggle(block, block.goal);
      }
    }
    return Optional.empty();
  }

  /**
   * The fewest moves that a member at this corner must still make. With a goal, that is its
   * distance on an empty tray. Without, it is one if it covers part of another block's goal.
   *
   * @param wanted for each cell, whether a block covers it at its goal
   */
  int movesNeeded(int corner, MoveMetric metric, boolean[] wanted) {
    if (!block.hasGoal()) {
      boolean inTheWay = false;
      for (int offset : block.offsets) {
        inTheWay |= wanted[corner + offset];
      }
      return inTheWay ? 1 : 0;
    }
    int down = Math.abs(TrayCells.row(corner) - TrayCells.row(block.goal));
    int across = Math.abs(TrayCells.col(corner) - TrayCells.col(block.goal));
    return switch (metric) {
      case STEP -> down + across;
      case SLIDE -> Math.min(down, 1) + Math.min(across, 1);
      case PATH -> Math.min(down + across, 1);
    };
  }
}
