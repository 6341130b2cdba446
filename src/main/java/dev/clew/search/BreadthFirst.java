package dev.clew.search;

/**
 * Breadth-first search with a queue. Needs moves of equal cost. Finds a shortest solution, in time
 * and memory proportional to the states nearer than the goal.
 */
final class BreadthFirst {
  private BreadthFirst() {}

  static Outcome solve(StateSpace space, Search search) {
    long[] goal = space.goal();
    Wave wave = new Wave(space, space.start(), search);
    while (wave.frontSize() > 0) {
      if (search.rulesOut(wave.depth() + 1)) {
        return new Outcome.OverMaxMoves();
      }
      long[] found = goal != null ? wave.advanceTo(goal) : wave.advanceToAnyGoal();
      if (found != null) {
        return Outcome.shortest(wave.trace(found, true));
      }
    }
    return Outcome.exhausted();
  }
}
