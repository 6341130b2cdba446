package dev.clew.puzzle.blocks.space;

/** Collects what {@link PlacementSpace#slide} finds: for each move, the word that it changed. */
public final class ChildWords {
  public final long[] words;

  /** For each child, the pruning mask to pass when it is expanded in turn. */
  public final long[] masks;

  /** For each child, the value that {@link #parent} had when it was added. */
  public final int[] parents;

  public int parent;
  public int count;

  public ChildWords(int capacity) {
    words = new long[capacity];
    masks = new long[capacity];
    parents = new int[capacity];
  }

  void add(long word, long mask) {
    int at = count++;
    words[at] = word;
    masks[at] = mask;
    parents[at] = parent;
  }
}
