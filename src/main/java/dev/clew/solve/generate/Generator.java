package dev.clew.solve.generate;

import dev.clew.puzzle.GridWalk;
import dev.clew.puzzle.Puzzle;
import dev.clew.search.StateSpace;
import dev.clew.search.budget.Budget;
import java.util.Optional;
import java.util.Random;

/**
 * Looks for a start of a given par in three ways. They take turns, and each round gives them twice
 * the effort of the last, so whichever suits the puzzle ends the search at a small multiple of its
 * own cost. Effort is counted, never timed: one seed always gives one puzzle.
 *
 * <ol>
 *   <li>{@link DistanceSurvey} measures every position near a start at once. It suits small
 *       puzzles.
 *   <li>{@link Climb} solves random starts, and walks them toward the par. It suits large ones.
 *   <li>{@link AllStarts} tries every start in turn. It proves that there is none.
 * </ol>
 */
public final class Generator {
  private static final long FIRST_TRIES = 64;

  // Climbing gets most of the effort, as it is the only way for the puzzles that take longest.
  private static final long POSITIONS_PER_TRY = 64;
  private static final long TRIES_PER_START_IN_TURN = 8;

  private static final long STEPS_PER_TRY = 20_000;

  private final Puzzle template;
  private final Judge judge;
  private final Random random;

  public Generator(Puzzle template, Judge judge, Random random) {
    this.template = template;
    this.judge = judge;
    this.random = random;
  }

  /** Empty where it is proved that no start has the par. */
  public Optional<Judge.Accepted> findStart() {
    Puzzle goal = judge.totals.budget().scoped(this::reversibleGoal).orElse(null);
    DistanceSurvey survey = new DistanceSurvey(template, goal, judge, random);
    Climb climb = new Climb(template, goal, judge, random);
    AllStarts all = new AllStarts(template, judge, random);
    for (long tries = FIRST_TRIES; ; tries *= 2) {
      long steps = tries * STEPS_PER_TRY;
      Optional<Judge.Accepted> found = survey.run(tries * POSITIONS_PER_TRY);
      if (found.isEmpty() && survey.sawEveryStart()) {
        return found;
      }
      if (found.isEmpty()) {
        found = climb.run(tries, steps);
      }
      if (found.isEmpty()) {
        found = all.run(tries / TRIES_PER_START_IN_TURN, steps / TRIES_PER_START_IN_TURN);
      }
      if (found.isPresent() || all.isExhausted()) {
        return found;
      }
    }
  }

  /** The puzzle begun at its goal, where it has just one and every move can be taken back. */
  private Optional<Puzzle> reversibleGoal() {
    StateSpace space = template.space(judge.totals);
    return Optional.ofNullable(space.isReversible() ? space.goal() : null)
        .map(template::startingAt);
  }

  /** Draws new mazes until one passes, or a limit is reached. */
  public Judge.Accepted carve() {
    Budget budget = judge.totals.budget();
    Optional<Judge.Accepted> found = Optional.empty();
    while (found.isEmpty()) {
      budget.check();
      found =
          budget
              .scoped(() -> ((GridWalk) template).carve((int) judge.par, random, budget))
              .flatMap(judge::check);
    }
    return found.get();
  }
}
