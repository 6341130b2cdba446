package dev.clew.puzzle.maze.level.rules;

import java.util.Arrays;

/**
 * What is asked of a player: from this cell, with these items taken, to collect every coin and then
 * stand on a goal.
 *
 * @param goals cells in rising order; none where the last coin ends the level
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared or changed.
public record Quest(LevelMap map, int start, long taken, int[] goals) {
  public Quest from(int cell, long takenThere) {
    return new Quest(map, cell, takenThere, goals);
  }

  public boolean isGoal(int cell) {
    return goals.length == 1 ? cell == goals[0] : Arrays.binarySearch(goals, cell) >= 0;
  }

  /** Whether the level ends on this cell once no coin is left. */
  public boolean mayEndOn(int cell) {
    return goals.length == 0 || isGoal(cell);
  }

  public boolean isSolved(int cell, long takenThere) {
    return (map.items.coins & ~takenThere) == 0 && mayEndOn(cell);
  }
}
