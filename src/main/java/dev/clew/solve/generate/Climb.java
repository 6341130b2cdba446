package dev.clew.solve.generate;

import dev.clew.puzzle.Game;
import dev.clew.puzzle.Puzzle;
import dev.clew.search.GoalTest;
import dev.clew.search.Outcome;
import dev.clew.search.StateSpace;
import dev.clew.search.Successors;
import dev.clew.search.budget.Budget;
import java.util.Arrays;
import java.util.Optional;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * Moves single starts toward the par. From a start above it, following an optimal solution leads
 * down to it. From one below, small changes are kept whenever they make the puzzle no easier: a
 * short random walk, or one piece put elsewhere.
 */
final class Climb {
  /** A walk may be this long even one move below the par, to get away from a local peak. */
  private static final int ESCAPE = 6;

  /** After so many changes with no gain, the climb begins afresh. */
  private static final int PATIENCE = 200;

  private final Puzzle template;
  private final Judge judge;
  private final Random random;
  private final Budget budget;

  /** Where a climb begins. Null where it begins at a random start. */
  private final @Nullable Puzzle goal;

  /** The hardest start at or below the par in this climb, and its optimum. */
  private @Nullable Puzzle highest;

  private double height;
  private int failures = PATIENCE;

  Climb(Puzzle template, @Nullable Puzzle goal, Judge judge, Random random) {
    this.template = template;
    this.judge = judge;
    this.random = random;
    budget = judge.totals.budget();
    this.goal = goal;
  }

  /** Each start may take so many steps to solve. */
  Optional<Judge.Accepted> run(long tries, long steps) {
    Optional<Judge.Accepted> found = Optional.empty();
    long end = budget.stepsUsed() + steps;
    for (long done = 0; done < tries && found.isEmpty() && judge.mayGoOnUntil(end); done++) {
      found = budget.scoped(() -> consider(nextStart(), steps));
    }
    // In a large level hardly any random start is solvable, and the user's own may be all there is.
    return found.isPresent() || goal != null
        ? found
        : budget.scoped(() -> consider(walkFrom(template), steps));
  }

  private @Nullable Puzzle nextStart() {
    if (++failures > PATIENCE) {
      highest = goal;
      height = 0;
      failures = 0;
    }
    if (highest == null) {
      return template.withStart(random::nextInt);
    }
    return random.nextBoolean() ? walkFrom(highest) : highest.withOnePieceMoved(random::nextInt);
  }

  /** Solves a start, plays it down to the par if it is above, and keeps it if it is no easier. */
  private Optional<Judge.Accepted> consider(@Nullable Puzzle start, long steps) {
    budget.spend(20);
    if (start == null
        || !(judge.solve(start, true, steps).orElse(null) instanceof Outcome.Solved solved)) {
      return Optional.empty();
    }
    Puzzle reached = start;
    double optimum = start.measureOf(solved.moves());
    if (optimum > judge.par) {
      int[] way = firstMovesCosting(optimum - judge.par, start, solved.moves());
      Game game = start.newGame(budget);
      start.namesOf(way).forEach(game::play);
      reached = game.position();
      optimum -= start.measureOf(way);
    }
    if (optimum >= height) {
      failures = optimum > height ? 0 : failures;
      highest = reached;
      height = optimum;
    }
    return judge.isPar(optimum) ? judge.check(reached) : Optional.empty();
  }

  /** The shortest beginning of a solution that costs at least so much. */
  private static int[] firstMovesCosting(double cost, Puzzle start, int[] solution) {
    int low = 0;
    int high = solution.length;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (start.measureOf(Arrays.copyOf(solution, middle)) < cost * (1 - 1e-12)) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return Arrays.copyOf(solution, low);
  }

  /** Random moves that do not go straight back, or into a known dead end. */
  private Puzzle walkFrom(Puzzle start) {
    StateSpace space = start.space(judge.totals);
    Successors children = new Successors(space);
    long[] state = space.start();
    long[] before = state;
    int length = 1 + random.nextInt((int) Math.min(10_000, Math.max(ESCAPE, judge.par - height)));
    for (int step = 0; step < length; step++) {
      int count = space.expand(state, children);
      judge.totals.countExpansion(count);
      int first = count == 0 ? 0 : random.nextInt(count);
      for (int child = 0; child < count; child++) {
        int at = (first + child) % count * state.length;
        if ((count == 1 || !GoalTest.matches(before, children.states, at))
            && space.heuristic(children.states, at) < StateSpace.DEAD_END) {
          before = state;
          state = Arrays.copyOfRange(children.states, at, at + state.length);
          break;
        }
      }
    }
    return start.startingAt(state);
  }
}
