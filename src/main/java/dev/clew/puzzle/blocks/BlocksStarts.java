package dev.clew.puzzle.blocks;

import dev.clew.puzzle.blocks.rules.Block;
import dev.clew.puzzle.blocks.rules.BlocksRules;
import dev.clew.puzzle.blocks.rules.Tray;
import dev.clew.puzzle.blocks.rules.TrayCells;
import java.util.Comparator;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Puts blocks down anew, by a series of choices. A start is each block's corner. */
final class BlocksStarts {
  private final BlocksRules rules;
  private final Block[] blocks;
  private final IntUnaryOperator choose;
  private final Tray tray;
  private final int[] options = new int[TrayCells.COUNT];

  BlocksStarts(BlocksRules rules, IntUnaryOperator choose) {
    this.rules = rules;
    this.blocks = rules.blocks();
    this.choose = choose;
    tray = new Tray(rules);
  }

  /** Blocks with goals go first, then the rest from the largest. Null if one finds no room. */
  int @Nullable [] placeAll() {
    Comparator<Integer> order =
        Comparator.comparing((Integer index) -> !blocks[index].hasGoal())
            .thenComparing(index -> -blocks[index].offsets.length);
    int[] start = new int[blocks.length];
    for (int index : IntStream.range(0, blocks.length).boxed().sorted(order).toList()) {
      start[index] = chooseCorner(blocks[index]);
      if (start[index] == TrayCells.NONE) {
        return null;
      }
      tray.toggle(blocks[index], start[index]);
    }
    return start;
  }

  /** Lifts one block, and puts it down wherever it fits. Null if it finds no room. */
  int @Nullable [] replaceOne(int[] corners) {
    int index = choose.applyAsInt(blocks.length);
    tray.setUp(corners);
    tray.toggle(blocks[index], corners[index]);
    int[] start = corners.clone();
    start[index] = chooseCorner(blocks[index]);
    return start[index] == TrayCells.NONE ? null : start;
  }

  /** Under {@code lengthwise} a bar with a goal needs its goal's lane. Others may take any lane. */
  private int chooseCorner(Block block) {
    boolean bound = rules.lengthwise() && block.hasGoal();
    int count = 0;
    for (int top = 0; top < rules.rows(); top++) {
      for (int left = 0; left < rules.cols(); left++) {
        int corner = TrayCells.at(top, left);
        if (tray.fits(block, top, left)
            && (!bound || BlocksRules.lane(block, corner) == BlocksRules.lane(block, block.goal))) {
          options[count++] = corner;
        }
      }
    }
    return count == 0 ? TrayCells.NONE : options[choose.applyAsInt(count)];
  }
}
