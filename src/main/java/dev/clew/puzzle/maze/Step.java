package dev.clew.puzzle.maze;

/** A move in a maze. Codes count up from zero, and the straight steps come first. */
enum Step {
  U(0, -1, 0),
  D(1, 1, 0),
  L(2, 0, -1),
  R(3, 0, 1),
  UL(4, -1, -1),
  UR(5, -1, 1),
  DL(6, 1, -1),
  DR(7, 1, 1);

  static final int STRAIGHT = 4;
  static final int ALL = 8;

  private static final Step[] BY_CODE = values();

  final int code;
  final int down;
  final int right;

  Step(int code, int down, int right) {
    this.code = code;
    this.down = down;
    this.right = right;
  }

  static Step of(int code) {
    return BY_CODE[code];
  }

  /** The step with these signs, which are not both zero. */
  static Step toward(int down, int right) {
    if (down == 0) {
      return right < 0 ? L : R;
    }
    if (right == 0) {
      return down < 0 ? U : D;
    }
    return down < 0 ? (right < 0 ? UL : UR) : (right < 0 ? DL : DR);
  }

  /** The code of the straight step that undoes this one. */
  static int reverse(int straightCode) {
    return straightCode ^ 1;
  }

  /**
   * The diagonal steps whose two parts are both among these straight ones, as a bit for each code.
   */
  static int diagonalsBetween(int straightSteps) {
    int sideways = straightSteps >> 2;
    int upward = (straightSteps & 1) * sideways;
    int downward = ((straightSteps >> 1) & 1) * sideways;
    return (upward << UL.code) | (downward << DL.code);
  }

  Step opposite() {
    return toward(-down, -right);
  }

  boolean isDiagonal() {
    return code >= STRAIGHT;
  }
}
