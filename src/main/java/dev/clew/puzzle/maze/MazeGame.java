package dev.clew.puzzle.maze;

import dev.clew.puzzle.Game;
import dev.clew.puzzle.Puzzle;
import dev.clew.puzzle.Scene.Cell;
import dev.clew.puzzle.maze.grid.Step;
import dev.clew.puzzle.maze.grid.Trip;
import dev.clew.search.StateSpace;

/** A player walking through a plain maze. */
final class MazeGame implements Game {
  private final Trip trip;
  private int row;
  private int col;

  MazeGame(Trip trip) {
    this.trip = trip;
    row = trip.start().row();
    col = trip.start().col();
  }

  @Override
  public int play(String name) {
    Step step = Step.named(name);
    if (step == null || !trip.grid().allows(row, col, step)) {
      return StateSpace.NO_MOVE;
    }
    row += step.down;
    col += step.right;
    return step.code;
  }

  @Override
  public boolean isAtGoal() {
    return trip.goals().contains(row, col);
  }

  @Override
  public Puzzle position() {
    return new Maze(trip.from(new Cell(row, col)));
  }
}
