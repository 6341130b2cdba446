package dev.clew.puzzle.blocks.space;

import dev.clew.puzzle.blocks.rules.Block;
import dev.clew.puzzle.blocks.rules.BlocksRules;
import dev.clew.puzzle.blocks.rules.TrayCells;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Turns a one-word state into its mirror image. Where a mirror maps every group's placements, and
 * every goal, onto themselves, a state and its image are equally far from the goal.
 */
public final class Reflection {
  /** By placement, the bit of its image. */
  private final long[] imageOfBit;

  private Reflection(long[] imageOfBit) {
    this.imageOfBit = imageOfBit;
  }

  /** Left to right or else top to bottom; null where the puzzle has neither symmetry. */
  public static @Nullable Reflection of(PlacementSpace space) {
    Reflection sideways = of(space, true);
    return sideways != null ? sideways : of(space, false);
  }

  private static @Nullable Reflection of(PlacementSpace space, boolean sideways) {
    BlocksRules rules = space.rules;
    long[] imageOfBit = new long[Long.SIZE];
    for (int group = 0; group < space.groups.size(); group++) {
      Block block = space.groups.get(group).block;
      int[] places = space.groups.get(group).places;
      for (int offset : block.offsets) {
        int image = flip(offset, sideways, block.height - 1, block.width - 1);
        if (Arrays.binarySearch(block.offsets, image) < 0) {
          return null;
        }
      }
      for (int place = 0; place < places.length; place++) {
        int corner = places[place];
        int image = flip(corner, sideways, rules.rows() - block.height, rules.cols() - block.width);
        long bit = space.placements.bitAt(group, image);
        if (bit == 0 || (corner == block.goal && image != corner)) {
          return null;
        }
        imageOfBit[space.placements.firstBit[group] + place] = bit;
      }
    }
    return new Reflection(imageOfBit);
  }

  private static int flip(int cell, boolean sideways, int lastRow, int lastCol) {
    int row = TrayCells.row(cell);
    int col = TrayCells.col(cell);
    return sideways ? TrayCells.at(row, lastCol - col) : TrayCells.at(lastRow - row, col);
  }

  public long imageOf(long state) {
    long image = 0;
    for (long left = state; left != 0; left &= left - 1) {
      image |= imageOfBit[Long.numberOfTrailingZeros(left)];
    }
    return image;
  }

  /** The same with no loop, for the two bits that a move changes. */
  public long imageOfMove(long changed) {
    return imageOfBit[Long.numberOfTrailingZeros(changed)]
        | imageOfBit[Long.numberOfTrailingZeros(changed & (changed - 1))];
  }
}
