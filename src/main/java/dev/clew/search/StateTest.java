package dev.clew.search;

import org.jspecify.annotations.Nullable;

/** A question about the state at {@code states[at]}. */
interface StateTest {
  boolean test(long[] states, int at);

  /** Recognises goals, and asks the space only where it has several. */
  final class Goal implements StateTest {
    private final StateSpace space;
    private final long @Nullable [] goal;

    Goal(StateSpace space) {
      this.space = space;
      this.goal = space.goal();
    }

    @Override
    public boolean test(long[] states, int at) {
      return goal == null ? space.isGoal(states, at) : matches(goal, states, at);
    }
  }

  static boolean matches(long[] state, long[] states, int at) {
    if (state[0] != states[at]) {
      return false;
    }
    for (int word = 1; word < state.length; word++) {
      if (state[word] != states[at + word]) {
        return false;
      }
    }
    return true;
  }
}
