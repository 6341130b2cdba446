package dev.clew.puzzle.sokoban;

import dev.clew.puzzle.sokoban.board.CellPacking;
import dev.clew.puzzle.sokoban.board.Position;
import dev.clew.puzzle.sokoban.board.PushBoard;
import dev.clew.puzzle.sokoban.board.Warehouse;
import dev.clew.puzzle.sokoban.pruning.Deadlocks;
import dev.clew.search.StateSpace;
import dev.clew.search.budget.Budget;
import org.jspecify.annotations.Nullable;

/** Sokoban for the general algorithms: what the spaces of steps and of pushes have in common. */
abstract sealed class SokobanSpace implements StateSpace permits StepSpace, PushSpace {
  final Position start;
  final Warehouse warehouse;
  final CellPacking packing;
  final PushBoard board;
  final Budget budget;
  private final Deadlocks deadlocks;

  SokobanSpace(Position start, Budget budget) {
    this.start = start;
    this.budget = budget;
    warehouse = start.warehouse();
    packing = new CellPacking(warehouse);
    board = new PushBoard(start);
    deadlocks = new Deadlocks(board);
  }

  @Override
  public int words() {
    return packing.words();
  }

  /** The player may end anywhere. */
  @Override
  public long @Nullable [] goal() {
    return null;
  }

  @Override
  public boolean isGoal(long[] states, int at) {
    load(states, at);
    return board.isSolved();
  }

  @Override
  public long heuristic(long[] states, int at) {
    int player = load(states, at);
    if (deadlocks.findLostBox() != Deadlocks.NONE) {
      return DEAD_END;
    }
    long pushes = warehouse.pushesToNearestTargets(board.boxes());
    return pushes == 0 ? 0 : pushes + costBeforeFirstPush(player);
  }

  /** A lower bound, for the position on the board. */
  abstract int costBeforeFirstPush(int player);

  /** Lays a state out on the board, and returns its player's cell. */
  final int load(long[] states, int at) {
    budget.spend(board.boxes().length);
    return board.load(packing, states, at);
  }
}
