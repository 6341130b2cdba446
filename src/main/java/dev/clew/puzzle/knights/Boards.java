package dev.clew.puzzle.knights;

/**
 * The rules. Squares are numbered 0 to 24, row by row from the top left. A board is an int: a bit
 * for each square with a black knight, and above those the number of the empty square.
 *
 * <pre>
 * | the empty square: 5 | square 24 ... square 0: 25 |
 * </pre>
 */
final class Boards {
  static final int SIDE = 5;
  static final int SQUARES = SIDE * SIDE;
  private static final int ALL_SQUARES = (1 << SQUARES) - 1;

  private static final int[] JUMPS = new int[SQUARES];

  static {
    for (int from = 0; from < SQUARES; from++) {
      for (int to = 0; to < SQUARES; to++) {
        if (Math.abs((from / SIDE - to / SIDE) * (from % SIDE - to % SIDE)) == 2) {
          JUMPS[from] |= 1 << to;
        }
      }
    }
  }

  private Boards() {}

  static int of(int black, int empty) {
    return empty << SQUARES | black;
  }

  static int black(int board) {
    return board & ALL_SQUARES;
  }

  static int white(int board) {
    return ~board & ALL_SQUARES & ~(1 << empty(board));
  }

  static int empty(int board) {
    return board >>> SQUARES;
  }

  /** The set of squares a knight's jump away. */
  static int jumps(int square) {
    return JUMPS[square];
  }

  /** The board after the knight on this square has jumped to the empty one. */
  static int afterJump(int board, int from) {
    int isBlack = board >>> from & 1;
    return of(black(board) ^ isBlack << from ^ isBlack << empty(board), from);
  }

  /** Every jump changes the colour of the empty square, so this fixes a solution's parity. */
  static int parity(int board, int other) {
    return (empty(board) ^ empty(other)) & 1;
  }

  static int move(int from, int to) {
    return from * SQUARES + to;
  }

  static int from(int move) {
    return move / SQUARES;
  }

  static int to(int move) {
    return move % SQUARES;
  }

  static String nameOf(int square) {
    return String.valueOf(new char[] {(char) ('a' + square % SIDE), (char) ('5' - square / SIDE)});
  }

  /** The move that a name such as b4-c2 stands for, in either case, or else a negative number. */
  static int moveNamed(String name) {
    if (name.length() != 5 || name.charAt(2) != '-') {
      return -1;
    }
    int from = squareNamed(name, 0);
    int to = squareNamed(name, 3);
    return from < 0 || to < 0 ? -1 : move(from, to);
  }

  private static int squareNamed(String name, int at) {
    int col = (name.charAt(at) | ' ') - 'a';
    int row = '0' + SIDE - name.charAt(at + 1);
    return col >= 0 && col < SIDE && row >= 0 && row < SIDE ? row * SIDE + col : -1;
  }
}
