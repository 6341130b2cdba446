package dev.clew.puzzle.sokoban.board;

import dev.clew.search.StateSpace;
import java.util.List;

/**
 * The codes of moves, and their names in LURD notation. A step is one move of the player. A push
 * that is written with its box stands for the walk to that box as well.
 *
 * <pre>
 * step:  | 1 if it pushes | direction: 2 bits |
 * push:  | the box's cell | direction: 2 bits |
 * </pre>
 */
public final class Lurd {
  public static final int LEFT = 0;
  public static final int UP = 1;
  public static final int RIGHT = 2;
  public static final int DOWN = 3;
  public static final int DIRECTIONS = 4;

  private static final int PUSHES = 4;
  private static final List<String> NAMES = List.of("l", "u", "r", "d", "L", "U", "R", "D");

  private Lurd() {}

  public static int step(int direction, boolean pushes) {
    return pushes ? direction | PUSHES : direction;
  }

  public static int push(int box, int direction) {
    return box << 2 | direction;
  }

  public static int boxOf(int push) {
    return push >>> 2;
  }

  public static int directionOf(int stepOrPush) {
    return stepOrPush & 3;
  }

  public static int opposite(int direction) {
    return direction ^ 2;
  }

  public static boolean pushes(int step) {
    return (step & PUSHES) != 0;
  }

  public static int countPushes(int[] steps) {
    int count = 0;
    for (int step : steps) {
      count += pushes(step) ? 1 : 0;
    }
    return count;
  }

  public static String nameOf(int step) {
    return NAMES.get(step);
  }

  /** The direction that a name gives in either letter case, or {@link StateSpace#NO_MOVE}. */
  public static int directionNamed(String name) {
    int step = NAMES.indexOf(name);
    return step < 0 ? StateSpace.NO_MOVE : directionOf(step);
  }
}
