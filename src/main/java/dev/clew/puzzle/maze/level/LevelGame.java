package dev.clew.puzzle.maze.level;

import dev.clew.puzzle.Game;
import dev.clew.puzzle.Puzzle;
import dev.clew.puzzle.maze.grid.Step;
import dev.clew.puzzle.maze.level.rules.Player;
import dev.clew.puzzle.maze.level.rules.Quest;
import dev.clew.search.StateSpace;
import dev.clew.search.budget.Budget;

/** Plays named moves in a game level. */
final class LevelGame implements Game {
  private final Quest quest;
  private final Budget budget;
  private final Player player;

  LevelGame(Quest quest, Budget budget) {
    this.quest = quest;
    this.budget = budget;
    this.player = new Player(quest);
  }

  @Override
  public int play(String name) {
    budget.spend(quest.map().stepsPerMove);
    Step step = Step.named(name);
    return step != null && !step.isDiagonal() && player.move(step.code)
        ? step.code
        : StateSpace.NO_MOVE;
  }

  @Override
  public boolean isAtGoal() {
    return player.hasWon();
  }

  @Override
  public Puzzle position() {
    return new GameLevel(quest.from(player.cell(), player.taken()));
  }
}
