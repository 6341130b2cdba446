package dev.clew.puzzle.tiles;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * The rules of sliding tiles, written plainly and sharing nothing with the solver. A board is a
 * string with a character a cell, whose code is the tile's number.
 */
public record PlainTiles(int rows, int cols) {
  /** The blank first, then the tiles in ascending order. */
  public String ascending() {
    StringBuilder board = new StringBuilder();
    IntStream.range(0, rows * cols).forEach(tile -> board.append((char) tile));
    return board.toString();
  }

  /** Any arrangement, solvable or not. */
  public String shuffled(Random random) {
    String board = ascending();
    for (int cell = 1; cell < board.length(); cell++) {
      board = swap(board, cell, random.nextInt(cell + 1));
    }
    return board;
  }

  /** The board after a walk of the blank that turns back only where it must. */
  public String scrambled(String board, int moves, Random random) {
    String before = board;
    for (int move = 0; move < moves; move++) {
      List<String> next = neighbours(board);
      if (next.size() > 1) {
        next.remove(before);
      }
      before = board;
      board = next.get(random.nextInt(next.size()));
    }
    return board;
  }

  /** The boards after the blank goes up, left, right and down, in that order. */
  List<String> neighbours(String board) {
    int blank = board.indexOf(0);
    List<String> neighbours = new ArrayList<>();
    for (int cell = 0; cell < board.length(); cell++) {
      if (Math.abs(cell / cols - blank / cols) + Math.abs(cell % cols - blank % cols) == 1) {
        neighbours.add(swap(board, cell, blank));
      }
    }
    return neighbours;
  }

  /** Every board that can reach the goal, with its distance. */
  Map<String, Integer> distancesTo(String goal) {
    Map<String, Integer> distances = new HashMap<>(Map.of(goal, 0));
    Queue<String> queue = new ArrayDeque<>(List.of(goal));
    while (!queue.isEmpty()) {
      String board = queue.remove();
      for (String next : neighbours(board)) {
        if (distances.putIfAbsent(next, distances.get(board) + 1) == null) {
          queue.add(next);
        }
      }
    }
    return distances;
  }

  /** The tiles moved by always going to the first neighbour that is nearer. */
  int[] firstShortest(String board, Map<String, Integer> distances) {
    int[] moves = new int[distances.get(board)];
    for (int move = 0; move < moves.length; move++) {
      int left = moves.length - move - 1;
      String next =
          neighbours(board).stream()
              .filter(b -> distances.get(b) == left)
              .findFirst()
              .orElseThrow();
      moves[move] = next.charAt(board.indexOf(0));
      board = next;
    }
    return moves;
  }

  /** Plays the moves, and fails at an illegal one. */
  public String play(String board, int[] moves) {
    for (int tile : moves) {
      String next = swap(board, board.indexOf(tile), board.indexOf(0));
      assertThat(neighbours(board)).contains(next);
      board = next;
    }
    return board;
  }

  /** The {@code puzzle} of a request. */
  public Map<String, Object> puzzle(String board, String goal) {
    return Map.of("type", "tiles", "board", rowsOf(board), "goal", rowsOf(goal));
  }

  private List<int[]> rowsOf(String board) {
    return IntStream.range(0, rows)
        .mapToObj(row -> board.substring(row * cols, (row + 1) * cols).chars().toArray())
        .toList();
  }

  private static String swap(String board, int first, int second) {
    char[] cells = board.toCharArray();
    cells[first] = board.charAt(second);
    cells[second] = board.charAt(first);
    return new String(cells);
  }
}
