package dev.clew.service;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A request without its id, and the answer that it must get, known without the product's help.
 *
 * @param fields the request's JSON fields
 * @param length the solution's; -1 where there is to be none
 */
public record Ask(String fields, String status, int length) {
  public static final String GOAL = "111110111100*110000100000";
  private static final List<Ask> NEAR_GOAL = boardsWithin(6);

  /** Its 36 moves are far beyond iterative deepening. */
  private static final String FAR_BOARD =
      knights("000001000011*001111011111") + ",\"algorithm\":\"iddfs\"";

  /** One of about 1,500 knights boards. */
  public static Ask quick(int which) {
    return NEAR_GOAL.get(which % NEAR_GOAL.size());
  }

  /**
   * A search that runs until its time is up. It ends in the short lane if that is a second or less,
   * and otherwise in the slow lane.
   */
  public static Ask slow(int millis) {
    return new Ask(FAR_BOARD + ",\"timeoutMs\":" + millis, "TIMEOUT", -1);
  }

  /** A few milliseconds of work: too much for a first attempt, and little for a second. */
  public static Ask medium() {
    return upTo(10);
  }

  /** A fixed amount of work, which triples with each move. */
  public static Ask upTo(int moves) {
    return new Ask(FAR_BOARD + ",\"maxMoves\":" + moves, "OVER_MAX_MOVES", -1);
  }

  /** Requests that end in the quick, the short, the medium and the slow lane. */
  public static List<Ask> oneForEachLane() {
    return List.of(quick(100), slow(400), medium(), slow(1100));
  }

  /** Mostly quick requests. Each run of so many begins with one for each lane. */
  public static Ask mixed(int which, int run) {
    return which % run < 4 ? oneForEachLane().get(which % run) : quick(which);
  }

  /** Corner to corner of a square with no walls. */
  public static Ask openMaze(int side) {
    char[][] rows = new char[side][side];
    Arrays.stream(rows).forEach(row -> Arrays.fill(row, '.'));
    return maze(rows, side - 1, side - 1, 2 * (side - 1));
  }

  /** One corridor that winds through every other row of a square whose side is even. */
  public static Ask windingMaze(int side) {
    char[][] rows = new char[side][side];
    for (int row = 0; row < side; row++) {
      Arrays.fill(rows[row], row % 2 == 0 ? '.' : '#');
      rows[row][row % 4 == 1 ? side - 1 : 0] = '.';
    }
    int corridors = side / 2;
    return maze(rows, side - 1, corridors % 2 == 0 ? 0 : side - 1, corridors * (side + 1) - 1);
  }

  public static String knights(String cells) {
    return IntStream.range(0, 5)
        .mapToObj(row -> cells.substring(5 * row, 5 * row + 5))
        .collect(joining("\",\"", "\"puzzle\":{\"type\":\"knights\",\"board\":[\"", "\"]}"));
  }

  public static boolean isJump(int from, int to) {
    return Math.abs((from / 5 - to / 5) * (from % 5 - to % 5)) == 2;
  }

  /** With more fields, such as {@code "meta":1}. */
  public Ask and(String moreFields) {
    return new Ask(fields + "," + moreFields, status, length);
  }

  /** The same request, where it must be answered with this status and no solution. */
  public Ask expecting(String otherStatus) {
    return new Ask(fields, otherStatus, -1);
  }

  public String json(String id) {
    return "{\"id\":\"" + id + "\"," + fields + "}";
  }

  private static Ask maze(char[][] rows, int goalRow, int goalColumn, int length) {
    rows[0][0] = 'S';
    rows[goalRow][goalColumn] = 'G';
    String grid = Arrays.stream(rows).map(String::new).collect(joining("\",\""));
    return new Ask("\"puzzle\":{\"type\":\"maze\",\"grid\":[\"" + grid + "\"]}", "SOLVED", length);
  }

  /** A plain breadth-first search outward from the goal. */
  private static List<Ask> boardsWithin(int moves) {
    Map<String, Integer> distances = new LinkedHashMap<>(Map.of(GOAL, 0));
    List<String> queue = new ArrayList<>(List.of(GOAL));
    for (int head = 0; distances.get(queue.get(head)) < moves; head++) {
      String board = queue.get(head);
      int empty = board.indexOf('*');
      for (int from = 0; from < 25; from++) {
        if (isJump(from, empty)) {
          char[] cells = board.toCharArray();
          cells[empty] = cells[from];
          cells[from] = '*';
          String next = new String(cells);
          if (distances.putIfAbsent(next, distances.get(board) + 1) == null) {
            queue.add(next);
          }
        }
      }
    }
    return queue.stream()
        .map(board -> new Ask(knights(board), "SOLVED", distances.get(board)))
        .toList();
  }
}
