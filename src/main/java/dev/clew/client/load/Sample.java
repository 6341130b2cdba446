package dev.clew.client.load;

import dev.clew.search.algorithm.Algorithm;
import dev.clew.solve.Request;
import java.util.Locale;
import java.util.Random;

/** The kinds of request that a load is made of, each generated afresh. */
public enum Sample {
  /** 16 to 64 cells a side, a fifth of them walls. */
  MAZE,
  /** A maze with a key, a door, coins and ice. */
  LEVEL,
  /** Any board of twelve knights a colour. */
  KNIGHTS,
  /** A scrambled 8-puzzle. */
  TILES,
  /** Two red and two blue pieces on a grid of three by three. */
  PIECES,
  /** A parking puzzle. */
  BLOCKS,
  /** Two boxes in a small room. */
  SOKOBAN,
  /** Keeps a worker busy for 50 ms, as a hint under a deadline may. */
  SHORT,
  /** Keeps a worker busy for just over a second, which takes it to the slow lane. */
  SLOW,
  /** Keeps a worker busy for 30 s. */
  LONG;

  String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  public Request request(String id, Random random) {
    return switch (this) {
      case MAZE -> Request.of(id, SamplePuzzles.maze(random));
      case LEVEL -> Request.of(id, SamplePuzzles.level(random));
      case KNIGHTS -> Request.of(id, SamplePuzzles.knights(random));
      case TILES -> Request.of(id, SamplePuzzles.tiles(3, random));
      case PIECES -> Request.of(id, SamplePuzzles.pieces(random));
      case BLOCKS -> Request.of(id, SamplePuzzles.blocks(random));
      case SOKOBAN -> Request.of(id, SamplePuzzles.sokoban(random));
      case SHORT -> untilTimeout(id, 50, random);
      case SLOW -> untilTimeout(id, 1100, random);
      case LONG -> untilTimeout(id, 30_000, random);
    };
  }

  /** IDA* needs hours for a random 24-puzzle, and next to no memory. */
  private static Request untilTimeout(String id, int timeoutMs, Random random) {
    return Request.of(id, SamplePuzzles.tiles(5, random))
        .withAlgorithm(Algorithm.IDASTAR)
        .withTimeoutMs(timeoutMs);
  }
}
