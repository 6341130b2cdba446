package dev.clew.puzzle.maze.level;

import dev.clew.puzzle.maze.grid.Step;
import dev.clew.puzzle.maze.level.rules.LevelMap;
import dev.clew.puzzle.maze.level.rules.Quest;
import dev.clew.search.StateSpace;
import dev.clew.search.Successors;
import dev.clew.search.budget.Budget;
import org.jspecify.annotations.Nullable;

/**
 * Every legal move of a game level. A state is the player's cell, and then, if the level has any
 * items, those that are taken.
 */
final class LevelSpace implements StateSpace {
  private final Quest quest;
  private final LevelMap map;
  private final Budget budget;
  private final int words;

  /** Made when first asked for: exploring a level needs none. */
  private @Nullable LevelHeuristic heuristic;

  LevelSpace(Quest quest, Budget budget) {
    this.quest = quest;
    this.map = quest.map();
    this.budget = budget;
    this.words = map.items.count() == 0 ? 1 : 2;
  }

  static Quest questFrom(long[] state, Quest quest) {
    return quest.from((int) state[0], state.length == 1 ? 0 : state[1]);
  }

  private long takenIn(long[] states, int at) {
    return words == 1 ? 0 : states[at + 1];
  }

  @Override
  public long[] start() {
    return words == 1 ? new long[] {quest.start()} : new long[] {quest.start(), quest.taken()};
  }

  @Override
  public long @Nullable [] goal() {
    return null;
  }

  @Override
  public boolean isGoal(long[] states, int at) {
    return quest.isSolved((int) states[at], takenIn(states, at));
  }

  /** With only coins, keys and doors, a player can always walk back, and loses nothing by it. */
  @Override
  public boolean staysSolvable() {
    return !map.hasIce
        && !map.hasOneWayCells
        && !map.hasPortals()
        && map.items.locks == 0
        && map.admits(quest.start(), Step.U.code, quest.taken());
  }

  @Override
  public int maxBranching() {
    return Step.STRAIGHT;
  }

  @Override
  public int expand(long[] state, Successors children) {
    budget.spend(map.stepsPerMove);
    long taken = takenIn(state, 0);
    int count = 0;
    for (int step = 0; step < Step.STRAIGHT; step++) {
      int to = map.move((int) state[0], step, taken);
      if (to != LevelMap.NO_CELL) {
        children.states[count * words] = to;
        if (words > 1) {
          children.states[count * words + 1] = map.takenAfter(to, taken);
        }
        children.costs[count] = map.costAt(to);
        children.moves[count++] = step;
      }
    }
    return count;
  }

  @Override
  public long heuristic(long[] states, int at) {
    if (heuristic == null) {
      heuristic = new LevelHeuristic(quest, true, budget);
    }
    return heuristic.estimate((int) states[at], takenIn(states, at));
  }

  @Override
  public int words() {
    return words;
  }

  @Override
  public int denseSize() {
    return words == 1 ? map.size() : 0;
  }
}
