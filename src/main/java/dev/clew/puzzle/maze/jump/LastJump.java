package dev.clew.puzzle.maze.jump;

import dev.clew.puzzle.Scene.Cell;
import dev.clew.puzzle.maze.astar.CanonicalSteps;
import dev.clew.puzzle.maze.grid.BitLines;
import dev.clew.puzzle.maze.grid.Step;
import dev.clew.search.budget.Budget;

/**
 * Tells whether one jump leads from a cell to a goal. Goals are no part of the {@link JumpGraph},
 * which is why one graph serves every trip.
 */
public final class LastJump {
  final Cell goal;

  private final BitLines rows;
  private final boolean diagonal;
  private final Budget budget;

  // How many open cells lie in line with the goal, on each side.
  private final int above;
  private final int below;
  private final int before;
  private final int after;

  /** With no diagonal steps, {@code columns} is not read. */
  public LastJump(Cell goal, BitLines rows, BitLines columns, boolean diagonal, Budget budget) {
    this.goal = goal;
    this.rows = rows;
    this.diagonal = diagonal;
    this.budget = budget;
    int inRow = rows.cell(goal.row(), goal.col());
    before = rows.openBefore(inRow);
    after = rows.openAfter(inRow);
    int inColumn = columns.cell(goal.col(), goal.row());
    above = diagonal ? columns.openBefore(inColumn) : 0;
    below = diagonal ? columns.openAfter(inColumn) : 0;
  }

  public boolean leadsFrom(int row, int col) {
    int down = goal.row() - row;
    int right = goal.col() - col;
    int swept = CanonicalSteps.sweepLength(down, right, diagonal);
    int sweepDown = Integer.signum(down);
    int sweepRight = diagonal ? Integer.signum(right) : 0;
    int runDown = down - swept * sweepDown;
    int runRight = right - swept * sweepRight;
    if (((above - runDown) | (below + runDown) | (before - runRight) | (after + runRight)) < 0) {
      return false;
    }
    Step step = Step.toward(sweepDown, sweepRight);
    int done = 0;
    for (int cell = rows.cell(row, col); done < swept && rows.allows(cell, step); done++) {
      cell += rows.offset(step);
    }
    budget.spend(done >> 2);
    return done == swept;
  }
}
