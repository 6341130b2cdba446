package dev.clew.puzzle.maze.jump;

import dev.clew.puzzle.Scene.Cell;
import dev.clew.puzzle.maze.grid.BitLines;
import dev.clew.puzzle.maze.grid.Step;
import dev.clew.search.budget.Budget;

/**
 * Tells whether one jump leads from a cell to a goal. Goals are no part of the {@link JumpGraph},
 * which is why one graph serves every trip.
 */
final class LastJump {
  final Cell goal;

  private final JumpGraph graph;
  private final boolean diagonal;
  private final Budget budget;

  // How many open cells lie in line with the goal, on each side.
  private final int above;
  private final int below;
  private final int before;
  private final int after;

  LastJump(Cell goal, JumpGraph graph, boolean diagonal, Budget budget) {
    this.goal = goal;
    this.graph = graph;
    this.diagonal = diagonal;
    this.budget = budget;
    int inRow = graph.rows.cell(goal.row(), goal.col());
    before = graph.rows.openBefore(inRow);
    after = graph.rows.openAfter(inRow);
    int inColumn = graph.columns.cell(goal.col(), goal.row());
    above = diagonal ? graph.columns.openBefore(inColumn) : 0;
    below = diagonal ? graph.columns.openAfter(inColumn) : 0;
  }

  /** How many of a jump's steps sweep. The rest are its run. */
  static int sweepLength(int down, int right, boolean diagonal) {
    return diagonal ? Math.min(Math.abs(down), Math.abs(right)) : Math.abs(down);
  }

  boolean leadsFrom(int row, int col) {
    int down = goal.row() - row;
    int right = goal.col() - col;
    int swept = sweepLength(down, right, diagonal);
    int sweepDown = Integer.signum(down);
    int sweepRight = diagonal ? Integer.signum(right) : 0;
    int runDown = down - swept * sweepDown;
    int runRight = right - swept * sweepRight;
    if (((above - runDown) | (below + runDown) | (before - runRight) | (after + runRight)) < 0) {
      return false;
    }
    Step step = Step.toward(sweepDown, sweepRight);
    BitLines rows = graph.rows;
    int done = 0;
    for (int cell = rows.cell(row, col); done < swept && rows.allows(cell, step); done++) {
      cell += rows.offset(step);
    }
    budget.spend(done >> 2);
    return done == swept;
  }
}
