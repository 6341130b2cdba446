package dev.clew.search;

import org.jspecify.annotations.Nullable;

/**
 * Recognises goals. It compares with the goal state, and calls the space only if it has several.
 */
public final class GoalTest {
  private final StateSpace space;
  private final long @Nullable [] only;

  public GoalTest(StateSpace space) {
    this.space = space;
    this.only = space.goal();
  }

  public boolean test(long[] states, int at) {
    return only == null ? space.isGoal(states, at) : matches(only, states, at);
  }

  public static boolean matches(long[] state, long[] states, int at) {
    boolean same = state[0] == states[at];
    for (int word = 1; same && word < state.length; word++) {
      same = state[word] == states[at + word];
    }
    return same;
  }
}
