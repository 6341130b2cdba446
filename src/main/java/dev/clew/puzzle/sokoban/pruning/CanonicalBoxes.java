package dev.clew.puzzle.sokoban.pruning;

import dev.clew.puzzle.sokoban.board.CellPacking;
import dev.clew.puzzle.sokoban.board.PushBoard;
import java.util.Arrays;

/**
 * Picks the one image of a board's boxes that stands for all their symmetric images: the one with
 * the least hash. The hash is a sum over the boxes, so a move changes it by two terms.
 */
public final class CanonicalBoxes {
  private final PushBoard board;
  private final FloorSymmetries symmetries;
  private final CellPacking packing;
  private final long[] hashes;
  private final int[] image;

  public CanonicalBoxes(PushBoard board, FloorSymmetries symmetries) {
    this.board = board;
    this.symmetries = symmetries;
    packing = new CellPacking(board.warehouse());
    hashes = new long[symmetries.count()];
    image = new int[board.boxes().length];
  }

  /** Call it when the board has been given another position. */
  public void boardChanged() {
    for (int symmetry = 0; symmetry < hashes.length && hashes.length > 1; symmetry++) {
      hashes[symmetry] = 0;
      for (int box : board.boxes()) {
        hashes[symmetry] += hashOf(box, symmetry);
      }
    }
  }

  /**
   * A bit for each symmetry that would give the chosen image if one box moved. There are several
   * where the boxes are symmetric themselves, and each may put the player on another cell.
   */
  public int symmetriesAfter(int from, int to) {
    int chosen = 1 << FloorSymmetries.IDENTITY;
    long least = Long.MAX_VALUE;
    for (int symmetry = 0; symmetry < hashes.length && hashes.length > 1; symmetry++) {
      long hash = hashes[symmetry] - hashOf(from, symmetry) + hashOf(to, symmetry);
      if (hash <= least) {
        chosen = (hash < least ? 0 : chosen) | 1 << symmetry;
        least = hash;
      }
    }
    return chosen;
  }

  /** Packs an image of the boxes as they now stand. */
  public void pack(int symmetry, long[] into) {
    int[] boxes = board.boxes();
    if (symmetry != FloorSymmetries.IDENTITY) {
      for (int box = 0; box < image.length; box++) {
        image[box] = symmetries.imageOf(boxes[box], symmetry);
      }
      Arrays.sort(image);
      boxes = image;
    }
    packing.pack(0, boxes, into, 0);
  }

  private long hashOf(int cell, int symmetry) {
    long bits = symmetries.imageOf(cell, symmetry) * 0x9E3779B97F4A7C15L;
    return (bits ^ bits >>> 32) * bits;
  }
}
