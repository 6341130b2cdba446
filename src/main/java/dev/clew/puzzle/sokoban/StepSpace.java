package dev.clew.puzzle.sokoban;

import dev.clew.puzzle.sokoban.board.Lurd;
import dev.clew.puzzle.sokoban.board.Objective;
import dev.clew.puzzle.sokoban.board.Position;
import dev.clew.search.Successors;
import dev.clew.search.budget.Budget;

/** The space in which a move is one step of the player. It has every legal step. */
final class StepSpace extends SokobanSpace {
  private final Objective objective;

  StepSpace(Position start, Objective objective, Budget budget) {
    super(start, budget);
    this.objective = objective;
  }

  @Override
  public long[] start() {
    return packing.pack(start.player(), start.boxes());
  }

  @Override
  public int maxBranching() {
    return Lurd.DIRECTIONS;
  }

  @Override
  public int expand(long[] state, Successors children) {
    int player = load(state, 0);
    int count = 0;
    for (int direction = 0; direction < Lurd.DIRECTIONS; direction++) {
      int offset = warehouse.offset(direction);
      if (board.allowsStep(player, offset)) {
        int next = player + offset;
        boolean pushes = board.hasBox(next);
        if (pushes) {
          board.moveBox(next, next + offset);
        }
        packing.pack(next, board.boxes(), children.states, count * state.length);
        if (pushes) {
          board.moveBox(next + offset, next);
        }
        children.costs[count] = pushes ? 1 : objective.costOfWalk(1);
        children.moves[count++] = Lurd.step(direction, pushes);
      }
    }
    return count;
  }

  /** The walk up to the nearest box, as if there were no walls. */
  @Override
  int costBeforeFirstPush(int player) {
    int nearest = Integer.MAX_VALUE;
    for (int box : board.boxes()) {
      nearest = Math.min(nearest, warehouse.grid().distance(player, box));
    }
    return objective.costOfWalk(nearest - 1);
  }
}
