package dev.clew.puzzle.sokoban;

import dev.clew.puzzle.Game;
import dev.clew.puzzle.PaddedGrid;
import dev.clew.puzzle.Puzzle;
import dev.clew.puzzle.sokoban.board.Lurd;
import dev.clew.puzzle.sokoban.board.Objective;
import dev.clew.puzzle.sokoban.board.Position;
import dev.clew.puzzle.sokoban.board.PushBoard;
import dev.clew.search.StateSpace;

/** A level being played, one step at a time. */
final class SokobanGame implements Game {
  private final PushBoard board;
  private final Objective objective;
  private int player;

  SokobanGame(Position start, Objective objective) {
    this.board = new PushBoard(start);
    this.objective = objective;
    this.player = start.player();
  }

  @Override
  public int play(String name) {
    int direction = Lurd.directionNamed(name);
    if (direction == StateSpace.NO_MOVE) {
      return StateSpace.NO_MOVE;
    }
    int offset = board.warehouse().offset(direction);
    if (!board.allowsStep(player, offset)) {
      return StateSpace.NO_MOVE;
    }
    player += offset;
    boolean pushes = board.hasBox(player);
    if (pushes) {
      board.moveBox(player, player + offset);
    }
    return Lurd.step(direction, pushes);
  }

  /** For a name that {@link #play} refuses. */
  String whyIllegal(String name) {
    int direction = Lurd.directionNamed(name);
    if (direction == StateSpace.NO_MOVE) {
      return "a move is one step, written l, u, r or d in either letter case";
    }
    PaddedGrid grid = board.warehouse().grid();
    int offset = board.warehouse().offset(direction);
    if (!board.hasBox(player + offset)) {
      return "the player, at " + grid.describe(player) + ", would walk into a wall";
    }
    return "the box at %s has %s behind it"
        .formatted(
            grid.describe(player + offset),
            board.hasBox(player + 2 * offset) ? "another box" : "a wall");
  }

  @Override
  public boolean isAtGoal() {
    return board.isSolved();
  }

  @Override
  public Puzzle position() {
    return new SokobanPuzzle(board.position(player), objective);
  }
}
