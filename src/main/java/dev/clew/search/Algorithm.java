package dev.clew.search;

import java.util.List;
import java.util.Locale;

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
    return beginsAtGoal(label, space, search) ? Outcome.shortest(new int[0]) : runOn(space, search);
  }

  /** Breadth-first search from both ends of a space with one goal state: a part of {@code auto}. */
  public static Outcome solveFromBothEnds(StateSpace space, Search search) {
    return beginsAtGoal("two-way", space, search)
        ? Outcome.shortest(new int[0])
        : TwoWay.solve(space, search);
  }

  /** Also records the method's name and its first bound. */
  private static boolean beginsAtGoal(String method, StateSpace space, Search search) {
    search.using(method);
    search.proveAtLeast(space.estimate(space.start(), 0));
    return new Goal(space).test(space.start(), 0);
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
