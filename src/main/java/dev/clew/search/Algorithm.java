package dev.clew.search;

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
  IDASTAR,
  /** A part of {@code auto}, for spaces with one goal state. Requests cannot name it. */
  TWO_WAY;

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
    search.using(label);
    if (new Goal(space).test(space.start(), 0)) {
      return Outcome.shortest(new int[0]);
    }
    search.proveAtLeast(space.estimate(space.start(), 0));
    return switch (this) {
      case BFS -> BreadthFirst.solve(space, search);
      case BFS_SWEEP -> new BreadthFirstSweep(space, search).solve();
      case DFS -> DepthFirst.backtracking(space, search);
      case DFS_MEMO -> DepthFirst.memoized(space, search);
      case DFS_ANY -> DepthFirst.anySolution(space, search);
      case IDDFS -> new IdaStar(space, search, false).solve();
      case ASTAR -> new AStar(space, search).solve();
      case IDASTAR -> new IdaStar(space, search, true).solve();
      case TWO_WAY -> TwoWay.solve(space, search);
    };
  }
}
