package dev.clew.bench;

import static dev.clew.bench.TimedPuzzles.report;

import dev.clew.puzzle.pieces.PieceSamples;
import java.util.Random;

/**
 * {@code src/bench/run LargePieces [hard]}: puzzles with many pieces that are easy by eye, or else
 * ones too hard to prove, which should still get a solution.
 */
public final class LargePieces {
  private LargePieces() {}

  public static void main(String... part) {
    if (part.length == 0) {
      report("3 x 3 like pieces across 8 x 8", PieceSamples.crossing(8, 8, 3, 3));
      report("8 along a path of 40", PieceSamples.crossing(1, 40, 1, 8));
      report("1 across 5 x 5 among 23", PieceSamples.throughACrowd(5));
      report("4 x 8 like pieces across 16 x 16", PieceSamples.crossing(16, 16, 4, 8));
      report("16 pairs swap, complete graph of 33", PieceSamples.swappingPairs(33, 32, 1));
      report("16 pairs swap, complete graph of 256", PieceSamples.swappingPairs(256, 32, 1));
      report("4 pairs of 4 swap, complete graph of 40", PieceSamples.swappingPairs(40, 32, 4));
      return;
    }
    Random random = new Random(1);
    for (int[] size : new int[][] {{16, 32}, {8, 32}, {6, 30}, {5, 22}, {4, 15}, {5, 24}}) {
      report(
          "%d scrambled on %d x %2$d".formatted(size[1], size[0]),
          PieceSamples.scrambled(size[0], size[0], size[1], random));
    }
    report("20 scrambled on 2 x 16", PieceSamples.scrambled(2, 16, 20, random));
    report("12 scrambled on a tree of 40", PieceSamples.scrambledTree(40, 12, random));
    report("20 scrambled on a tree of 30", PieceSamples.scrambledTree(30, 20, random));
    report("32 scrambled on a tree of 100", PieceSamples.scrambledTree(100, 32, random));
  }
}
