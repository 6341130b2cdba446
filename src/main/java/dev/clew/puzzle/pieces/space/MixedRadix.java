package dev.clew.puzzle.pieces.space;

/**
 * The pieces' positions as the digits of a number, in the base of the count of positions, spread
 * over as many longs as that takes. Five pieces on ten positions are a number below 100,000.
 */
public final class MixedRadix {
  private static final int LARGEST_DENSE = 1 << 22;

  /** Below this, multiplying by the base's reciprocal divides exactly, and four times as fast. */
  private static final long WORD_LIMIT = 1L << 55;

  private final int base;
  private final long reciprocal;
  private final int[] wordOf;
  private final long[] weightOf;
  private final int words;
  private final int denseSize;

  public MixedRadix(int positions, int pieces) {
    base = Math.max(2, positions);
    reciprocal = Long.MAX_VALUE / base + 1;
    wordOf = new int[pieces];
    weightOf = new long[pieces];
    int word = 0;
    long weight = 1;
    for (int piece = 0; piece < pieces; piece++) {
      if (weight > WORD_LIMIT / base) {
        word++;
        weight = 1;
      }
      wordOf[piece] = word;
      weightOf[piece] = weight;
      weight *= base;
    }
    words = word + 1;
    denseSize = words == 1 && weight <= LARGEST_DENSE ? (int) weight : 0;
  }

  int words() {
    return words;
  }

  public int denseSize() {
    return denseSize;
  }

  public long[] pack(int[] places) {
    long[] state = new long[words];
    for (int piece = 0; piece < places.length; piece++) {
      add(state, 0, piece, places[piece]);
    }
    return state;
  }

  public void unpack(long[] states, int at, int[] places) {
    long rest = 0;
    for (int piece = 0; piece < places.length; piece++) {
      long digits = weightOf[piece] == 1 ? states[at + wordOf[piece]] : rest;
      rest = Math.multiplyHigh(digits << 1, reciprocal);
      places[piece] = (int) (digits - rest * base);
    }
  }

  /** Changes one piece's digit. */
  void add(long[] states, int at, int piece, int change) {
    states[at + wordOf[piece]] += change * weightOf[piece];
  }
}
