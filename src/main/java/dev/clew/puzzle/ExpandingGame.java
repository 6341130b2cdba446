package dev.clew.puzzle;

import dev.clew.search.GoalTest;
import dev.clew.search.Search;
import dev.clew.search.StateSpace;
import dev.clew.search.Successors;
import dev.clew.search.budget.Budget;

/** A game for any puzzle: it lists the legal moves, and looks for the named one among them. */
public final class ExpandingGame implements Game {
  /** Whether a player who wrote this name meant this move. */
  public interface Naming {
    boolean isNamed(int move, String name);
  }

  private final Puzzle puzzle;
  private final Naming naming;
  private final StateSpace space;
  private final Successors children;
  private final long[] state;

  public ExpandingGame(Puzzle puzzle, Budget budget, Naming naming) {
    this.puzzle = puzzle;
    this.naming = naming;
    this.space = puzzle.space(new Search(budget));
    this.children = new Successors(space);
    this.state = space.start().clone();
  }

  @Override
  public int play(String name) {
    int count = space.expand(state, children);
    for (int child = 0; child < count; child++) {
      if (naming.isNamed(children.moves[child], name)) {
        System.arraycopy(children.states, child * state.length, state, 0, state.length);
        return children.moves[child];
      }
    }
    return StateSpace.NO_MOVE;
  }

  @Override
  public boolean isAtGoal() {
    return new GoalTest(space).test(state, 0);
  }

  @Override
  public Puzzle position() {
    return puzzle.startingAt(state.clone());
  }
}
