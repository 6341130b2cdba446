package dev.clew.puzzle.maze;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Generated maps for tests and benchmarks, as rows of {@code .} and {@code #}. */
public final class Maps {
  private Maps() {}

  /** Tells whether a cell is a wall. */
  public interface Pattern {
    boolean isWall(int row, int col);
  }

  public static List<String> drawn(int rows, int cols, Pattern pattern) {
    List<String> map = new ArrayList<>();
    char[] cells = new char[cols];
    for (int row = 0; row < rows; row++) {
      for (int col = 0; col < cols; col++) {
        cells[col] = pattern.isWall(row, col) ? '#' : '.';
      }
      map.add(new String(cells));
    }
    return map;
  }

  public static List<String> scattered(int rows, int cols, double walls, Random random) {
    return drawn(rows, cols, (row, col) -> random.nextDouble() < walls);
  }

  /** Square rooms, with a door in four walls out of five. */
  public static List<String> rooms(int rows, int cols, int side, Random random) {
    int[][] doors = new int[rows / side + 1][];
    Arrays.setAll(doors, band -> random.ints(2L * (cols / side + 1), 1, side + side / 4).toArray());
    return drawn(
        rows,
        cols,
        (row, col) ->
            (row % side == 0 && col % side != doors[row / side][col / side * 2])
                || (col % side == 0 && row % side != doors[row / side][col / side * 2 + 1]));
  }

  /** Buildings of many sizes, set at an angle, with streets between them. */
  public static List<String> streets(int rows, int cols, Random random) {
    boolean[][] built = new boolean[rows][cols];
    for (int building = 0; building < rows * cols / 2500; building++) {
      int midRow = random.nextInt(rows);
      int midCol = random.nextInt(cols);
      int length = 8 + random.nextInt(24);
      int breadth = 5 + random.nextInt(10);
      double sin = Math.sin(random.nextDouble() * Math.PI - Math.PI / 2);
      double cos = Math.sqrt(1 - sin * sin);
      for (int row = Math.max(0, midRow - 40); row < Math.min(rows, midRow + 40); row++) {
        for (int col = Math.max(0, midCol - 40); col < Math.min(cols, midCol + 40); col++) {
          built[row][col] |=
              Math.abs((row - midRow) * cos + (col - midCol) * sin) < length
                  && Math.abs((row - midRow) * sin - (col - midCol) * cos) < breadth;
        }
      }
    }
    return drawn(rows, cols, (row, col) -> built[row][col]);
  }

  /**
   * A labyrinth with no loops, whose corridors are this wide and whose walls are one cell thick.
   */
  public static List<String> corridors(int rows, int cols, int width, Random random) {
    int pitch = width + 1;
    int high = (rows + width) / pitch;
    int wide = (cols + width) / pitch;
    int[] parent = spanningTree(high, wide, random);
    return drawn(
        rows,
        cols,
        (row, col) -> {
          int room = row / pitch * wide + col / pitch;
          boolean lastRow = row % pitch == width;
          boolean lastCol = col % pitch == width;
          if (lastRow == lastCol) {
            return lastRow;
          }
          int beyond = room + (lastRow ? wide : 1);
          return parent[room] != beyond && (beyond >= parent.length || parent[beyond] != room);
        });
  }

  /** A depth-first walk that now and then goes on from an older room, which makes side passages. */
  private static int[] spanningTree(int high, int wide, Random random) {
    int[] parent = new int[high * wide];
    Arrays.fill(parent, -1);
    parent[0] = 0;
    List<Integer> active = new ArrayList<>(List.of(0));
    while (!active.isEmpty()) {
      if (random.nextInt(32) == 0) {
        Collections.swap(active, random.nextInt(active.size()), active.size() - 1);
      }
      int room = active.get(active.size() - 1);
      List<Integer> unvisited = new ArrayList<>();
      for (int[] step : new int[][] {{-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
        int row = room / wide + step[0];
        int col = room % wide + step[1];
        if (row >= 0 && row < high && col >= 0 && col < wide && parent[row * wide + col] < 0) {
          unvisited.add(row * wide + col);
        }
      }
      if (unvisited.isEmpty()) {
        active.remove(active.size() - 1);
      } else {
        int next = unvisited.get(random.nextInt(unvisited.size()));
        parent[next] = room;
        active.add(next);
      }
    }
    return parent;
  }

  /** Open ground, crossed by straight walls of any length. */
  public static List<String> fences(int rows, int cols, Random random) {
    boolean[][] built = new boolean[rows][cols];
    for (int fence = 0; fence < (rows + cols) / 8; fence++) {
      int row = random.nextInt(rows);
      int col = random.nextInt(cols);
      int down = random.nextInt(2);
      for (int left = random.nextInt(80); left >= 0 && row < rows && col < cols; left--) {
        built[row][col] = true;
        row += down;
        col += 1 - down;
      }
    }
    return drawn(rows, cols, (row, col) -> built[row][col]);
  }

  /** One corridor that runs to and fro along the rows. */
  public static List<String> serpentine(int rows, int cols) {
    return drawn(rows, cols, (row, col) -> row % 2 == 1 && col != (row % 4 == 1 ? cols - 1 : 0));
  }

  /** Rings round the middle, each with one gap, at opposite corners in turn. */
  public static List<String> rings(int side) {
    return drawn(
        side,
        side,
        (row, col) -> {
          int ring = Math.min(Math.min(row, col), side - 1 - Math.max(row, col));
          int gap = ring % 4 == 1 ? side - 1 - ring : ring;
          return ring % 2 == 1 && !(row == gap && Math.abs(col - gap) == 1);
        });
  }

  /** Turns some open cells into these characters, in square patches of this side. */
  public static List<String> withTerrain(List<String> map, String kinds, int patch, Random random) {
    int[][] chosen = new int[map.size() / patch + 1][];
    int patches = map.get(0).length() / patch + 1;
    Arrays.setAll(chosen, band -> random.ints(patches, 0, kinds.length()).toArray());
    List<String> painted = new ArrayList<>();
    for (int row = 0; row < map.size(); row++) {
      char[] cells = map.get(row).toCharArray();
      for (int col = 0; col < cells.length; col++) {
        cells[col] = cells[col] == '.' ? kinds.charAt(chosen[row / patch][col / patch]) : '#';
      }
      painted.add(new String(cells));
    }
    return painted;
  }

  /** Opens about one wall cell in so many, which makes loops. */
  public static List<String> withGaps(List<String> map, int oneIn, Random random) {
    return drawn(
        map.size(),
        map.get(0).length(),
        (row, col) -> map.get(row).charAt(col) == '#' && random.nextInt(oneIn) != 0);
  }

  /** A map of any of these kinds. */
  public static List<String> any(int rows, int cols, Random random) {
    return switch (random.nextInt(10)) {
      case 0 -> rooms(rows, cols, 3 + random.nextInt(14), random);
      case 1 -> corridors(rows, cols, 1, random);
      case 2 -> corridors(rows, cols, 2 + random.nextInt(12), random);
      case 3 -> streets(rows, cols, random);
      case 4 -> random.nextBoolean() ? rings(rows) : serpentine(rows, cols);
      case 5 -> scattered(rows, cols, random.nextDouble(0.02), random);
      default -> scattered(rows, cols, random.nextDouble(0.45), random);
    };
  }
}
