package dev.clew.puzzle.maze.level.route;

import dev.clew.puzzle.maze.level.route.ItemSearch.Ending;
import dev.clew.puzzle.maze.level.rules.LevelMap;
import dev.clew.puzzle.maze.level.rules.Quest;
import dev.clew.search.Outcome;
import dev.clew.search.Search;
import dev.clew.search.budget.Allowance;
import java.util.Optional;

/**
 * The {@code auto} method for a game level: one exact {@link ItemSearch}. If that takes long, ever
 * less greedy searches take turns with it. Their solutions are on offer if a limit ends the search,
 * and they let the exact one drop states early. The heuristic is strengthened between turns.
 */
public final class LevelStrategy {
  /** The most cells times items for which making the graph is quick. */
  private static final long QUICKLY_MAPPED = 1 << 20;

  private static final long FIRST_STEPS = 200_000;
  private static final long FIRST_PATTERN_STEPS = 2_000_000;
  private static final long STEPS_A_TURN = 3_000_000;
  private static final double[] WEIGHTS = {2, 1.3, 1.15, 1.08, 1.04, 1.02};

  private final Quest quest;
  private final Search search;
  private final LevelFlood flood;

  public LevelStrategy(Quest quest, Search search) {
    this.quest = quest;
    this.search = search;
    this.flood = new LevelFlood(quest, search);
  }

  /** Whether making the graph takes so long that a limit may well come first. */
  public static boolean isSlowToMap(LevelMap map) {
    return (long) map.size() * map.items.count() > QUICKLY_MAPPED;
  }

  /** Empty where the level has too many doors for a graph. A solution may then be on offer. */
  public Optional<Outcome> solve() {
    return solve(FIRST_STEPS);
  }

  /** The exact search has so many steps to itself before the turns begin. */
  public Optional<Outcome> solve(long firstSteps) {
    search.using("item-graph");
    boolean large = isSlowToMap(quest.map());
    if (large) {
      Walkthrough.nearestFirst(quest, flood, search);
    }
    Waypoints waypoints = new Waypoints(quest);
    boolean mapped = waypoints.explore(flood);
    if (!mapped && !large) {
      Walkthrough.nearestFirst(quest, flood, search);
    }
    return mapped
        ? Optional.of(solveOn(new ItemGraph(quest.map(), waypoints, search.budget()), firstSteps))
        : Optional.empty();
  }

  private Outcome solveOn(ItemGraph graph, long firstSteps) {
    RouteHeuristic heuristic = new RouteHeuristic(graph, quest.taken(), search.budget());
    Optional<String> proof = heuristic.whyUnsolvable();
    if (proof.isPresent()) {
      return new Outcome.Unsolvable(proof.get());
    }
    ItemSearch exact = new ItemSearch(graph, heuristic, quest.taken(), 1, search);
    Ending ending = exact.run(firstSteps, this::offer);
    for (int turn = 0; ending == Ending.PAUSED && turn < WEIGHTS.length; turn++) {
      double weight = WEIGHTS[turn];
      heuristic.strengthen(FIRST_PATTERN_STEPS << turn);
      search
          .budget()
          .tryFor(
              STEPS_A_TURN,
              () ->
                  new ItemSearch(graph, heuristic, quest.taken(), weight, search)
                      .run(Allowance.ANY_STEPS, this::offer));
      if (search.bounds().best() == null && turn == 0) {
        Walkthrough.nearestFirst(quest, flood, search);
      }
      ending = exact.run(STEPS_A_TURN, this::offer);
    }
    if (ending == Ending.PAUSED) {
      ending = exact.run(Allowance.ANY_STEPS, this::offer);
    }
    int[] best = search.bounds().best();
    if (best != null) {
      return Outcome.optimal(best);
    }
    return ending == Ending.NO_SOLUTION ? Outcome.exhausted() : new Outcome.OverMaxMoves();
  }

  private void offer(int[] items) {
    Walkthrough.inOrder(items, quest, flood, search);
  }
}
