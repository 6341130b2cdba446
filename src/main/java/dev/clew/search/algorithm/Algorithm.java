package dev.clew.search.algorithm;

import dev.clew.search.GoalTest;
import dev.clew.search.Outcome;
import dev.clew.search.Search;
import dev.clew.search.StateSpace;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The general methods, each written once for every kind of puzzle. */
public enum Algorithm {
  BFS,
  BFS_SWEEP,
  DFS,
  DFS_MEMO,
  DFS_ANY,
  IDDFS,
  ASTAR,
  IDASTAR;

  public static final List<Algorithm> ALL = List.of(values());

  private final String label = name().toLowerCase(Locale.ROOT).replace('_', '-');

  /** The name in requests and results. */
  public String label() {
    return label;
  }

  public boolean weighsMoves() {
    return this == ASTAR || this == IDASTAR;
  }

  /** Call it under {@link Search#run}, which catches the stop at a limit. */
  public Outcome solve(StateSpace space, Search search) {
    return settledAtTheStart(label, space, search).orElseGet(() -> runOn(space, search));
  }

  /**
   * Breadth-first search from both ends of a reversible space with one goal state: a part of {@code
   * auto}.
   */
  public static Outcome solveFromBothEnds(StateSpace space, Search search) {
    if (!space.isReversible()) {
      throw new IllegalArgumentException("searching back from the goal needs reversible moves");
    }
    return settledAtTheStart("two-way", space, search)
        .orElseGet(() -> Bidirectional.solve(space, search));
  }

  /** Also records the method's name and its first bound. */
  private static Optional<Outcome> settledAtTheStart(
      String method, StateSpace space, Search search) {
    search.using(method);
    long heuristic = space.heuristic(space.start(), 0);
    if (heuristic >= StateSpace.DEAD_END) {
      return Optional.of(
          new Outcome.Unsolvable("the start is a dead end: no moves can reach the goal"));
    }
    search.bounds().proveAtLeast(heuristic);
    return new GoalTest(space).test(space.start(), 0)
        ? Optional.of(Outcome.optimal(new int[0]))
        : Optional.empty();
  }

  private Outcome runOn(StateSpace space, Search search) {
    return switch (this) {
      case BFS -> BreadthFirst.solve(space, search);
      case BFS_SWEEP -> new BreadthFirstSweep(space, search).solve();
      case DFS -> DepthFirst.backtracking(space, search);
      case DFS_MEMO -> DepthFirst.memoized(space, search);
      case DFS_ANY -> DepthFirst.anySolution(space, search);
      case IDDFS -> new IdaStar(space, search, false).solve();
      case ASTAR -> new AStar(space, search).solve();
      case IDASTAR -> new IdaStar(space, search, true).solve();
    };
  }
}
