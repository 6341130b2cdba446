package dev.clew.search;

/**
 * Breadth-first search with a queue. Needs moves of equal cost. Finds a shortest solution, in time
 * and memory proportional to the states nearer than the goal.
 */
final class BreadthFirst {
  private BreadthFirst() {}

  static Outcome solve(StateSpace space, Search search) {
    StateTest goal = new StateTest.Goal(space);
    Wave wave = new Wave(space, space.start(), search);
    while (wave.frontSize() > 0) {
      if (search.rulesOut(wave.depth() + 1)) {
        return new Outcome.OverMaxMoves();
      }
      int found = wave.advance(goal);
      if (found != Wave.NOT_FOUND) {
        return Outcome.shortest(wave.movesFromRoot(found, space, search));
      }
    }
    return Outcome.exhausted();
  }
}
