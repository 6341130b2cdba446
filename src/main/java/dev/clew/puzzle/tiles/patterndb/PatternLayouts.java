package dev.clew.puzzle.tiles.patterndb;

import dev.clew.puzzle.tiles.board.Shape;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Numbers the layouts of a pattern on a rectangle of up to 16 cells. A layout is the set of cells
 * that the pattern's tiles occupy, and the region between them that holds the blank.
 *
 * <p>Layouts with the same number of tiles in each row get neighbouring numbers. A sideways move
 * keeps those counts, so it often finds its entry in a cache line that was just read.
 */
final class PatternLayouts {
  static final int MOST_CELLS = 16;
  private static final int MOST_TILES = 8;

  private static final int REGION_BITS = 3;
  private static final int FIRST_SHIFT = MOST_CELLS * REGION_BITS;

  private static final Map<Shape, PatternLayouts> KNOWN = new ConcurrentHashMap<>();

  private final int cols;
  private final int everyCell;
  private final int firstColumn;

  /**
   * By the set of occupied cells. A layout's number is the first one's plus the blank's region.
   *
   * <pre>
   *   bit  63            48 47               45       2                0
   *       | first layout   | region of cell 15 | ... | region of cell 0 |
   * </pre>
   */
  private final long[] directory;

  private final int[] counts = new int[MOST_TILES + 1];

  private PatternLayouts(Shape shape) {
    cols = shape.cols;
    everyCell = (1 << shape.cells) - 1;
    firstColumn = everyCell / ((1 << cols) - 1);
    directory = new long[1 << shape.cells];
    for (long keyed : sortedByRowCounts()) {
      int occupied = (int) keyed;
      int tiles = Integer.bitCount(occupied);
      if (tiles <= MOST_TILES) {
        directory[occupied] = numberRegions(occupied, tiles);
      }
    }
  }

  static PatternLayouts of(Shape shape) {
    return KNOWN.computeIfAbsent(shape, PatternLayouts::new);
  }

  private long[] sortedByRowCounts() {
    long[] sets = new long[directory.length];
    for (int occupied = 0; occupied < sets.length; occupied++) {
      long rowCounts = 0;
      for (int row = (1 << cols) - 1; row <= everyCell; row <<= cols) {
        rowCounts = rowCounts * (cols + 1) + Integer.bitCount(occupied & row);
      }
      sets[occupied] = (rowCounts << Integer.SIZE) | occupied;
    }
    Arrays.sort(sets);
    return sets;
  }

  private long numberRegions(int occupied, int tiles) {
    long entry = (long) counts[tiles] << FIRST_SHIFT;
    long number = 0;
    for (int left = everyCell & ~occupied; left != 0; number++, counts[tiles]++) {
      int region = region(occupied, Integer.numberOfTrailingZeros(left));
      left ^= region;
      for (; region != 0; region &= region - 1) {
        entry |= number << (REGION_BITS * Integer.numberOfTrailingZeros(region));
      }
    }
    return entry;
  }

  /** How many layouts a pattern of so many tiles has. */
  int count(int tiles) {
    return counts[tiles];
  }

  int numberOf(int occupied, int blank) {
    long entry = directory[occupied];
    return (int) (entry >>> FIRST_SHIFT) + ((int) (entry >>> (REGION_BITS * blank)) & 7);
  }

  /** The cells that the blank reaches without moving any of the pattern's tiles. */
  int region(int occupied, int blank) {
    int region = 1 << blank;
    for (int grown; (grown = region | (around(region) & ~occupied)) != region; ) {
      region = grown;
    }
    return region;
  }

  /** The cells next to any of these. */
  int around(int cells) {
    int sideways = ((cells << 1) & ~firstColumn) | ((cells & ~firstColumn) >> 1);
    return (sideways | (cells << cols) | (cells >> cols)) & everyCell;
  }
}
