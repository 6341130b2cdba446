package dev.clew.puzzle;

import java.util.function.IntUnaryOperator;

/** Picks the places for pieces that are all alike, by the choices of {@link Puzzle#withStart}. */
public final class Subsets {
  private Subsets() {}

  /**
   * Some of the places, in their order, with each subset as likely as any other. Where an int can
   * number the subsets it takes one choice, so that trying every choice meets each subset once.
   */
  public static int[] pick(int[] places, int size, IntUnaryOperator choose) {
    long subsets = 1;
    for (int taken = 1; taken <= size && subsets <= Integer.MAX_VALUE; taken++) {
      subsets = subsets * (places.length - size + taken) / taken;
    }
    boolean numbered = subsets <= Integer.MAX_VALUE;
    long rank = numbered ? choose.applyAsInt((int) subsets) : 0;
    int[] subset = new int[size];
    for (int at = 0, taken = 0; taken < size; at++) {
      int wanted = size - taken;
      int left = places.length - at;
      // Of the subsets still possible, those that hold this place come first.
      long holding = subsets * wanted / left;
      if (numbered ? rank < holding : choose.applyAsInt(left) < wanted) {
        subset[taken++] = places[at];
        subsets = holding;
      } else {
        rank -= holding;
        subsets -= holding;
      }
    }
    return subset;
  }
}
