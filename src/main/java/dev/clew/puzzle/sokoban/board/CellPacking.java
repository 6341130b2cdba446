package dev.clew.puzzle.sokoban.board;

/**
 * Packs a set of boxes and one more cell into longs, as many cells to a word as fit whole. The
 * boxes go in ascending order, so that equal positions have equal words.
 *
 * <pre>
 * word 0:  | ... | box 1 | box 0 | player |
 * </pre>
 */
public final class CellPacking {
  private final int bits;
  private final int words;

  public CellPacking(Warehouse warehouse) {
    bits = Integer.SIZE - Integer.numberOfLeadingZeros(warehouse.grid().size() - 1);
    words = warehouse.targets().length / (Long.SIZE / bits) + 1;
  }

  public int words() {
    return words;
  }

  public long[] pack(int player, int[] boxes) {
    long[] state = new long[words];
    pack(player, boxes, state, 0);
    return state;
  }

  public void pack(int player, int[] boxes, long[] into, int at) {
    int place = at;
    long word = player;
    int shift = bits;
    for (int box : boxes) {
      if (shift + bits > Long.SIZE) {
        into[place++] = word;
        word = 0;
        shift = 0;
      }
      word |= (long) box << shift;
      shift += bits;
    }
    into[place] = word;
  }

  /** Fills in the boxes, and returns the player's cell. */
  public int unpack(long[] states, int at, int[] boxes) {
    int mask = (1 << bits) - 1;
    int place = at;
    int shift = bits;
    for (int box = 0; box < boxes.length; box++) {
      if (shift + bits > Long.SIZE) {
        place++;
        shift = 0;
      }
      boxes[box] = (int) (states[place] >>> shift) & mask;
      shift += bits;
    }
    return (int) states[at] & mask;
  }
}
