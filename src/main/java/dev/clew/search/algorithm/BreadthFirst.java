package dev.clew.search.algorithm;

import dev.clew.search.GoalTest;
import dev.clew.search.Outcome;
import dev.clew.search.Search;
import dev.clew.search.StateSpace;
import dev.clew.search.frontier.BfsFrontier;

/**
 * Breadth-first search with a queue. Needs moves of equal cost. Finds a shortest solution, in time
 * and memory proportional to the states nearer than the goal.
 */
final class BreadthFirst {
  private BreadthFirst() {}

  static Outcome solve(StateSpace space, Search search) {
    return space.isReversible() ? byLayers(space, search) : withParents(space, search);
  }

  /** Where moves can be taken back, the way is found again from the depths alone. */
  private static Outcome byLayers(StateSpace space, Search search) {
    long[] goal = space.goal();
    BfsFrontier frontier = new BfsFrontier(space, space.start(), search);
    while (frontier.size() > 0) {
      if (search.bounds().rulesOut(frontier.depth() + 1)) {
        return new Outcome.OverMaxMoves();
      }
      long[] found = goal != null ? frontier.advanceTo(goal) : frontier.advanceToAnyGoal();
      if (found != null) {
        return Outcome.optimal(frontier.trace(found, true));
      }
    }
    return Outcome.exhausted();
  }

  private static Outcome withParents(StateSpace space, Search search) {
    GoalTest goal = new GoalTest(space);
    BfsTree tree = new BfsTree(space, search);
    for (int node = 0, depth = 0, layerEnd = 0; node < tree.size(); node++) {
      if (node == layerEnd) {
        layerEnd = tree.size();
        if (search.bounds().rulesOut(++depth)) {
          return new Outcome.OverMaxMoves();
        }
      }
      for (int child = 0, count = tree.expand(node); child < count; child++) {
        if (goal.test(tree.children().states, child * space.words())) {
          return Outcome.optimal(tree.movesTo(tree.nodeOf(child)));
        }
      }
    }
    return Outcome.exhausted();
  }
}
