package dev.clew.puzzle.tiles.patterndb;

import dev.clew.puzzle.tiles.board.Shape;

/**
 * Follows a board through a {@link PatternTable}, move by move.
 *
 * <p>A track is {@link #TRACK_WORDS} longs of the caller's array. The first is the board, at four
 * bits a cell: the tile's label, which counts the homes from 1, or 0 for the blank. Then each
 * pattern has one word:
 *
 * <pre>
 *   bit  63          62 61  52 51       48 47            32 31                              0
 *       | distance % 4 |   0  | last left | occupied cells | first entry of the tiles' order |
 * </pre>
 *
 * "Last left" is the cell that one of its tiles left most recently, which tells the blank's region.
 * A step describes one tile's move. Two of its fields line up with a pattern's, to be XORed in:
 *
 * <pre>
 *   bit  63  52 51  48 47         32 31                   16 15     8 7        0
 *       | way  | from | from and to | 4 * first cell passed | 4 * to | 4 * from |
 * </pre>
 *
 * <p>A move changes one pattern's distance, by exactly one. So an entry is a single bit, bit 1 of
 * the distance, which differs between one nearer and one farther.
 */
final class PatternIndex {
  static final int TRACK_WORDS = 4;

  private static final int CELLS_SHIFT = 32;
  private static final long CELLS = 0xFFFFL << CELLS_SHIFT;
  private static final int BLANK_SHIFT = 48;
  private static final long BLANK = 15L << BLANK_SHIFT;
  private static final int DISTANCE_SHIFT = 62;
  private static final int LABELS = 16;

  private static final int TO_SHIFT = 8;
  private static final int PASSED_SHIFT = 16;
  private static final int WAY_SHIFT = 52;

  // The three parts of the passing table.
  private static final int DOWNWARD = 0;
  private static final int UPWARD = LABELS * LABELS;
  private static final int SIDEWAYS = 2 * LABELS * LABELS;

  private final Shape shape;
  private final PatternLayouts layouts;
  private final int blankHome;

  /** In reading order a vertical move passes a row less one cell: a mask for so many labels. */
  private final int passedMask;

  // By pattern.
  private final int[] homes;
  private final int[] firstEntries;

  // By label.
  private final int[] slotOf = new int[LABELS];
  private final int[] homeOf = new int[LABELS];

  /** How far the entries shift when a tile passes another: by way, and by the two labels. */
  private final int[] passing = new int[3 * LABELS * LABELS];

  PatternIndex(Shape shape, int blankHome, int[] homes) {
    this.shape = shape;
    this.blankHome = blankHome;
    this.homes = homes;
    layouts = PatternLayouts.of(shape);
    passedMask = (1 << (4 * (shape.cols - 1))) - 1;
    firstEntries = new int[homes.length + 1];
    for (int pattern = 0; pattern < homes.length; pattern++) {
      int words = PatternBuilder.words(shape, Integer.bitCount(homes[pattern]));
      firstEntries[pattern + 1] = firstEntries[pattern] + words * Long.SIZE;
      describeTiles(pattern);
    }
  }

  private void describeTiles(int pattern) {
    int[] labels = new int[Integer.bitCount(homes[pattern])];
    for (int tile = 0, left = homes[pattern]; left != 0; tile++, left &= left - 1) {
      int home = Integer.numberOfTrailingZeros(left);
      labels[tile] = labelOf(home);
      slotOf[labels[tile]] = 1 + pattern;
      homeOf[labels[tile]] = home;
    }
    int entriesAnOrder = PatternBuilder.wordsFor(layouts.count(labels.length)) * Long.SIZE;
    for (int mover = 0; mover < labels.length; mover++) {
      for (int passed = 0; passed < labels.length; passed++) {
        int pair = labels[mover] * LABELS + labels[passed];
        passing[DOWNWARD + pair] = PermutationRank.changeOnPassing(mover, passed) * entriesAnOrder;
        passing[UPWARD + pair] = -passing[DOWNWARD + pair];
      }
    }
  }

  int labelOf(int home) {
    return home == blankHome ? 0 : home < blankHome ? home + 1 : home;
  }

  int firstWord(int pattern) {
    return firstEntries[pattern] / Long.SIZE;
  }

  /** Starts to track a board of labels. */
  long[] track(long board, int blank, long[] table) {
    long[] track = new long[TRACK_WORDS];
    track[0] = board;
    for (int cell = 0; cell < shape.cells; cell++) {
      int label = labelAt(board, cell);
      if (label != 0) {
        // A pattern's distance is odd where its tiles' Manhattan distance is.
        track[slotOf[label]] ^= (shape.distance(cell, homeOf[label]) & 1L) << DISTANCE_SHIFT;
        track[slotOf[label]] += (1L << (CELLS_SHIFT + cell)) + shareOfOrder(board, cell);
      }
    }
    for (int pattern = 0; pattern < homes.length; pattern++) {
      track[1 + pattern] += firstEntries[pattern];
      track[1 + pattern] |= (long) read(table, entry(track[1 + pattern], blank)) << 63;
    }
    return track;
  }

  /** What a tile adds to the order: the cost of having passed the smaller tiles after it. */
  private int shareOfOrder(long board, int cell) {
    int row = UPWARD + labelAt(board, cell) * LABELS;
    int share = 0;
    for (int later = cell + 1; later < shape.cells; later++) {
      share += Math.max(0, passing[row + labelAt(board, later)]);
    }
    return share;
  }

  /** All that {@link #slide} needs to know about a tile's move between two cells. */
  static long step(int from, int to) {
    long way = Math.abs(from - to) == 1 ? SIDEWAYS : from < to ? DOWNWARD : UPWARD;
    return (4 * from)
        | ((4 * to) << TO_SHIFT)
        | ((4 * (Math.min(from, to) + 1)) << PASSED_SHIFT)
        | ((long) from << BLANK_SHIFT)
        | (((1L << from) | (1L << to)) << CELLS_SHIFT)
        | (way << WAY_SHIFT);
  }

  static boolean isSideways(long step) {
    return (step >>> WAY_SHIFT) == SIDEWAYS;
  }

  /**
   * The first half of a move: slides the tile, and supposes that its pattern has come nearer.
   * Returns that pattern's slot. Between the halves a caller can read many entries at once.
   */
  int slide(long[] tracks, int at, long step) {
    // Java takes a shift's length modulo 64, so the step's shift fields need no mask.
    int shifts = (int) step;
    long board = tracks[at];
    long label = (board >>> shifts) & 15;
    tracks[at] = board ^ (label << shifts) ^ (label << (shifts >>> TO_SHIFT));

    int passed = (int) (board >>> (shifts >>> PASSED_SHIFT)) & passedMask;
    int row = (int) (step >>> WAY_SHIFT) + (int) label * LABELS;
    int reordered =
        passing[row + (passed & 15)]
            + passing[row + ((passed >>> 4) & 15)]
            + passing[row + (passed >>> 8)];

    int slot = at + slotOf[(int) label];
    long pattern = (tracks[slot] & ~BLANK) ^ (step & (BLANK | CELLS));
    tracks[slot] = pattern + reordered - (1L << DISTANCE_SHIFT);
    return slot;
  }

  /** The entry of the pattern that has just slid. */
  int entryAt(long[] tracks, int slot) {
    return entry(tracks[slot], (int) ((tracks[slot] & BLANK) >>> BLANK_SHIFT));
  }

  /** The second half of a move, given its entry's bit: 1 if it led farther, 0 if nearer. */
  static long settle(long[] tracks, int slot, int bit) {
    long pattern = tracks[slot];
    long farther = (pattern >>> 63) ^ bit;
    tracks[slot] = pattern ^ (farther << 63);
    return farther;
  }

  /** Both halves of a move. */
  long move(long[] tracks, int at, long step, long[] table) {
    int slot = slide(tracks, at, step);
    return settle(tracks, slot, read(table, entryAt(tracks, slot)));
  }

  /** Makes the move only if it leads nearer. */
  boolean moveIfNearer(long[] track, long step, long[] table) {
    long board = track[0];
    int slot = slotOf[(int) (board >>> (int) step) & 15];
    long pattern = track[slot];
    if (move(track, 0, step, table) == 0) {
      return true;
    }
    track[0] = board;
    track[slot] = pattern;
    return false;
  }

  /** The sum of the patterns' distances. An entry is only a bit, so each pattern is walked home. */
  int distance(long[] track, int blank, long[] table) {
    int moves = 0;
    for (int pattern = 0; pattern < homes.length; pattern++) {
      int slot = 1 + pattern;
      long[] alone = track.clone();
      for (int cell = 0; cell < shape.cells; cell++) {
        if (slotOf[labelAt(track[0], cell)] != slot) {
          alone[0] &= ~(15L << (4 * cell));
        }
      }
      int goal = firstEntries[pattern] + layouts.numberOf(homes[pattern], blankHome);
      for (int at = blank; entry(alone[slot], at) != goal; moves++) {
        at = stepNearer(alone, cellsOf(alone[slot]), at, table);
      }
    }
    return moves;
  }

  /** Makes a move that brings a lone pattern nearer, and returns the blank's cell. */
  private int stepNearer(long[] track, int cells, int blank, long[] table) {
    int region = layouts.region(cells, blank);
    int movable = layouts.around(region) & cells;
    // Each try is a cache miss, so the likely ones come first: those toward the tile's home.
    for (int change = -1; change <= 1; change += 2) {
      for (int froms = movable; froms != 0; froms &= froms - 1) {
        int from = Integer.numberOfTrailingZeros(froms);
        int home = homeOf[labelAt(track[0], from)];
        for (int tos = layouts.around(1 << from) & region; tos != 0; tos &= tos - 1) {
          int to = Integer.numberOfTrailingZeros(tos);
          if (shape.distance(to, home) - shape.distance(from, home) == change
              && moveIfNearer(track, step(from, to), table)) {
            return from;
          }
        }
      }
    }
    throw new IllegalStateException("a pattern database has no way home");
  }

  private int entry(long pattern, int blank) {
    return (int) pattern + layouts.numberOf(cellsOf(pattern), blank);
  }

  static int read(long[] table, int entry) {
    return (int) (table[entry >>> 6] >>> entry) & 1;
  }

  private static int cellsOf(long pattern) {
    return (char) (pattern >>> CELLS_SHIFT);
  }

  private static int labelAt(long board, int cell) {
    return (int) (board >>> (4 * cell)) & 15;
  }
}
