package dev.clew.solve.generate;

import dev.clew.puzzle.Puzzle;
import dev.clew.search.Outcome;
import dev.clew.search.budget.Budget;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/**
 * Tries every start once. The choices that place a start are counted through like the digits of an
 * odometer. Each digit begins at a random value, so that different seeds find different starts.
 */
final class AllStarts {
  private static final class Digit {
    final int options;
    final int offset;
    int turns;

    Digit(int options, int offset) {
      this.options = options;
      this.offset = offset;
    }
  }

  private final Puzzle template;
  private final Judge judge;
  private final Random random;
  private final List<Digit> digits = new ArrayList<>();
  private int nextDigit;
  private boolean exhausted;

  AllStarts(Puzzle template, Judge judge, Random random) {
    this.template = template;
    this.judge = judge;
    this.random = random;
  }

  /**
   * Tries up to so many more starts. One that takes more steps than these is left for next time.
   */
  Optional<Judge.Accepted> run(long tries, long steps) {
    Budget budget = judge.totals.budget();
    long end = budget.stepsUsed() + steps;
    for (long done = 0; done < tries && !exhausted && judge.mayGoOnUntil(end); done++) {
      budget.spend(20);
      nextDigit = 0;
      Puzzle start = template.withStart(this::choose);
      if (start != null) {
        Optional<Outcome> outcome = judge.solve(start, false, steps);
        if (outcome.isEmpty()) {
          break;
        }
        if (outcome.get() instanceof Outcome.Solved solved
            && judge.isPar(start.measureOf(solved.moves()))) {
          Optional<Judge.Accepted> found = judge.check(start);
          if (found.isPresent()) {
            return found;
          }
        }
      }
      advance();
    }
    return Optional.empty();
  }

  boolean isExhausted() {
    return exhausted;
  }

  private int choose(int options) {
    if (nextDigit == digits.size()) {
      digits.add(new Digit(options, random.nextInt(options)));
    }
    Digit digit = digits.get(nextDigit++);
    return (digit.offset + digit.turns) % options;
  }

  /** Digits after the one that turns are dropped: their options may depend on it. */
  private void advance() {
    while (!digits.isEmpty()) {
      Digit last = digits.get(digits.size() - 1);
      if (++last.turns < last.options) {
        return;
      }
      digits.remove(digits.size() - 1);
    }
    exhausted = true;
  }
}
