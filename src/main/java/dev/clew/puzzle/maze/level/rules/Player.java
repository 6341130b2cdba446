package dev.clew.puzzle.maze.level.rules;

/** Makes moves from a quest's start, and keeps count of their cost. */
public final class Player {
  private final Quest quest;
  private int cell;
  private long taken;
  private long cost;

  public Player(Quest quest) {
    this.quest = quest;
    this.cell = quest.start();
    this.taken = quest.taken();
  }

  /** False, with nothing changed, where the move is illegal. */
  public boolean move(int step) {
    LevelMap map = quest.map();
    int to = map.move(cell, step, taken);
    if (to == LevelMap.NO_CELL) {
      return false;
    }
    cell = to;
    taken = map.takenAfter(to, taken);
    cost += map.costAt(to);
    return true;
  }

  public int cell() {
    return cell;
  }

  public long taken() {
    return taken;
  }

  public long cost() {
    return cost;
  }

  public boolean hasWon() {
    return quest.isSolved(cell, taken);
  }
}
