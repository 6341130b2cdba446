package dev.clew.puzzle.maze.grid;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A move in a maze. Codes count up from zero, and the straight steps come first. */
public enum Step {
  U(0, -1, 0),
  D(1, 1, 0),
  L(2, 0, -1),
  R(3, 0, 1),
  UL(4, -1, -1),
  UR(5, -1, 1),
  DL(6, 1, -1),
  DR(7, 1, 1);

  public static final int STRAIGHT = 4;
  public static final int ALL = 8;

  private static final int STRAIGHT_BITS = (1 << STRAIGHT) - 1;

  private static final Step[] BY_CODE = values();
  private static final Map<String, Step> BY_NAME = new HashMap<>();

  static {
    for (Step step : BY_CODE) {
      BY_NAME.put(step.name(), step);
    }
  }

  public final int code;
  public final int down;
  public final int right;

  Step(int code, int down, int right) {
    this.code = code;
    this.down = down;
    this.right = right;
  }

  public static Step of(int code) {
    return BY_CODE[code];
  }

  /** The step with these signs, which are not both zero. */
  public static Step toward(int down, int right) {
    if (down == 0) {
      return right < 0 ? L : R;
    }
    if (right == 0) {
      return down < 0 ? U : D;
    }
    return down < 0 ? (right < 0 ? UL : UR) : (right < 0 ? DL : DR);
  }

  /** The code of the straight step that undoes this one. */
  public static int reverse(int straightCode) {
    return straightCode ^ 1;
  }

  /** The step of this name, in any letter case. */
  public static @Nullable Step named(String name) {
    Step step = BY_NAME.get(name);
    return step != null ? step : BY_NAME.get(name.toUpperCase(Locale.ROOT));
  }

  /**
   * The rule on corners: a diagonal step is legal only where both cells beside it are open.
   *
   * @param open the {@link #bit} of each step that ends on an open cell
   * @param diagonal whether the maze has diagonal steps at all
   * @return the bits of those that are legal
   */
  public static int legalAmong(int open, boolean diagonal) {
    if (!diagonal) {
      return open & STRAIGHT_BITS;
    }
    // From the highest bit down: DR DL UR UL R L D U.
    int sideways = (open >> 2) & 3;
    int upward = (open & 1) * sideways;
    int downward = ((open >> 1) & 1) * sideways;
    return open & (STRAIGHT_BITS | (upward << 4) | (downward << 6));
  }

  /**
   * The same rule for one diagonal step, from a 1 or 0 for each of the three cells that it needs.
   */
  static boolean isLegal(int aboveOrBelow, int beside, int entered) {
    return legalAmong(aboveOrBelow | (beside << 2) | (entered << STRAIGHT), true) > STRAIGHT_BITS;
  }

  /** This step's place in a set of steps. */
  public int bit() {
    return 1 << code;
  }

  public Step opposite() {
    return toward(-down, -right);
  }

  public boolean isDiagonal() {
    return code >= STRAIGHT;
  }
}
