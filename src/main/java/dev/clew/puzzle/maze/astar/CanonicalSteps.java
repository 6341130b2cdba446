package dev.clew.puzzle.maze.astar;

import dev.clew.puzzle.maze.grid.Step;

/**
 * The steps worth trying from a cell, given the step that entered it.
 *
 * <p>Where all cells cost the same, many paths are equally short. It is enough to follow the
 * canonical ones, which take their sweeping steps as early as they can. Diagonal steps sweep, or
 * vertical ones where there are no diagonals. A canonical path is a sweep and then a straight run,
 * and it begins a new sweep only just past the end of a wall.
 */
public final class CanonicalSteps {
  private static final byte[] STRAIGHT = table(false);
  private static final byte[] DIAGONAL = table(true);

  private CanonicalSteps() {}

  /**
   * The {@link Step#bit} of each step to try.
   *
   * @param open the bit of each step that ends on an open cell
   */
  public static int after(int arrivalCode, int open, boolean diagonal) {
    return (diagonal ? DIAGONAL : STRAIGHT)[(arrivalCode << Step.ALL) | open] & 0xFF;
  }

  public static boolean sweeps(Step step, boolean diagonal) {
    return diagonal ? step.isDiagonal() : step.right == 0;
  }

  /** How many steps of a jump across so many rows and columns sweep. The rest are its run. */
  public static int sweepLength(int down, int right, boolean diagonal) {
    return diagonal ? Math.min(Math.abs(down), Math.abs(right)) : Math.abs(down);
  }

  private static byte[] table(boolean diagonal) {
    byte[] table = new byte[Step.ALL << Step.ALL];
    for (int at = 0; at < table.length; at++) {
      int open = at & 0xFF;
      Step arrival = Step.of(at >> Step.ALL);
      int onward = sweeps(arrival, diagonal) ? afterSweep(arrival) : afterRun(arrival, open);
      table[at] = (byte) (onward & Step.legalAmong(open, diagonal));
    }
    return table;
  }

  private static int afterSweep(Step arrival) {
    return arrival.isDiagonal()
        ? arrival.bit() | Step.toward(arrival.down, 0).bit() | Step.toward(0, arrival.right).bit()
        : arrival.bit() | Step.L.bit() | Step.R.bit();
  }

  private static int afterRun(Step arrival, int open) {
    int onward = arrival.bit();
    for (int sign = -1; sign <= 1 && !arrival.isDiagonal(); sign += 2) {
      int down = sign * arrival.right;
      int right = sign * arrival.down;
      boolean wallEnds =
          (open & Step.toward(down - arrival.down, right - arrival.right).bit()) == 0;
      if (wallEnds && (open & Step.toward(down, right).bit()) != 0) {
        onward |=
            Step.toward(down, right).bit()
                | Step.toward(down + arrival.down, right + arrival.right).bit();
      }
    }
    return onward;
  }
}
