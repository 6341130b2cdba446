package dev.clew.solve.generate;

import dev.clew.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * Random starts that get harder. Each repeats the choices that placed the hardest one so far, and
 * draws a few of them again. When that has long stopped helping, it begins afresh.
 */
final class Placements {
  private static final int PATIENCE = 150;

  private final Puzzle template;
  private final Random random;
  private final List<Integer> latest = new ArrayList<>();
  private List<Integer> best = List.of();
  private long bestScore;
  private int failures;

  Placements(Puzzle template, Random random) {
    this.template = template;
    this.random = random;
  }

  @Nullable Puzzle next() {
    if (++failures > PATIENCE) {
      best = List.of();
      bestScore = 0;
      failures = 0;
    }
    latest.clear();
    int changed = best.isEmpty() ? 0 : random.nextInt(best.size());
    return template.withStart(
        options -> {
          int at = latest.size();
          boolean kept = at < best.size() && at != changed && best.get(at) < options;
          latest.add(kept ? best.get(at) : random.nextInt(options));
          return latest.get(at);
        });
  }

  /** Says how hard the last start turned out to be; 0 if it is of no use. */
  void score(long score) {
    failures = score > bestScore ? 0 : failures;
    if (score > 0 && score >= bestScore) {
      best = List.copyOf(latest);
      bestScore = score;
    }
  }
}
