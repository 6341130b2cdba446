package dev.clew.format.text.maze;

import dev.clew.puzzle.Scene.Cell;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The gaps in a maze's outer wall, which are its start and goal where it has no marks. */
final class Openings {
  /** A wider gap is an open side rather than a door. */
  private static final int WIDEST = 8;

  private Openings() {}

  /** The cells of each gap, the gap nearer the top first. Empty unless there are just two gaps. */
  static List<List<Cell>> twoIn(List<String> grid) {
    List<Cell> border = borderOf(grid.size(), grid.get(0).length());
    Predicate<Cell> isWall = cell -> grid.get(cell.row()).charAt(cell.col()) == MazeSymbols.WALL;
    // Beginning at a wall keeps a gap round the first corner in one piece.
    border.stream()
        .filter(isWall)
        .findFirst()
        .ifPresent(wall -> Collections.rotate(border, -border.indexOf(wall)));
    List<List<Cell>> gaps = new ArrayList<>();
    for (int at = 1; at < border.size(); at++) {
      if (!isWall.test(border.get(at))) {
        if (gaps.isEmpty() || isWall.test(border.get(at - 1))) {
          gaps.add(new ArrayList<>());
        }
        gaps.get(gaps.size() - 1).add(border.get(at));
      }
    }
    if (gaps.size() != 2 || gaps.stream().anyMatch(gap -> gap.size() > WIDEST)) {
      return List.of();
    }
    gaps.sort(
        Comparator.comparing(
            gap -> gap.get(0), Comparator.comparingInt(Cell::row).thenComparingInt(Cell::col)));
    return gaps;
  }

  /** Clockwise from the top left. A grid with no inside has none. */
  private static List<Cell> borderOf(int rows, int cols) {
    List<Cell> border = new ArrayList<>();
    if (rows > 2 && cols > 2) {
      IntStream.range(0, cols - 1).forEach(col -> border.add(new Cell(0, col)));
      IntStream.range(0, rows - 1).forEach(row -> border.add(new Cell(row, cols - 1)));
      IntStream.range(1, cols).forEach(back -> border.add(new Cell(rows - 1, cols - back)));
      IntStream.range(1, rows).forEach(back -> border.add(new Cell(rows - back, 0)));
    }
    return border;
  }
}
