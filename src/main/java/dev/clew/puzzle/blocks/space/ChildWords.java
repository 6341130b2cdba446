package dev.clew.puzzle.blocks.space;

/** Collects what {@link PlacementSpace#slide} finds: for each move, the word that it changed. */
final class ChildWords {
  final long[] words;

  /** For each child, the pruning mask to pass when it is expanded in turn. */
  final long[] masks;

  /** For each child, the value that {@link #parent} had when it was added. */
  final int[] parents;

  int parent;
  int count;

  ChildWords(int capacity) {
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
