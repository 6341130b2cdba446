package dev.clew.solve.generate;

import dev.clew.puzzle.Puzzle;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * Random starts that get harder: each is the hardest one so far with one piece put elsewhere. When
 * that has long stopped helping, it begins afresh.
 */
final class Placements {
  private static final int PATIENCE = 60;

  private final Puzzle template;
  private final Random random;
  private @Nullable Puzzle hardest;
  private long distance;
  private int failures;

  Placements(Puzzle template, Random random) {
    this.template = template;
    this.random = random;
  }

  @Nullable Puzzle next() {
    if (++failures > PATIENCE) {
      hardest = null;
      distance = 0;
      failures = 0;
    }
    return hardest == null
        ? template.withStart(random::nextInt)
        : hardest.withOnePieceMoved(random::nextInt);
  }

  /** Offers a solvable start, with how far it is from the goal. */
  void offer(Puzzle start, long itsDistance) {
    failures = itsDistance > distance ? 0 : failures;
    if (itsDistance >= distance) {
      hardest = start;
      distance = itsDistance;
    }
  }
}
