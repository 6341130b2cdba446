package dev.clew.format.picture.svg;

import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import javax.xml.stream.XMLStreamException;

/** A grid's walls, terrain and border, a cell to a unit. A small grid's cells are ruled. */
final class SvgGround {
  /** Up to this side, single cells can be made out. */
  static final int SMALL = 60;

  private SvgGround() {}

  /** The function gives each cell's cost, or 0 for a wall. */
  static void draw(int rows, int cols, IntBinaryOperator costAt, Svg svg)
      throws XMLStreamException {
    int side = Math.max(rows, cols);
    if (side <= SMALL) {
      StringBuilder lines = new StringBuilder();
      IntStream.range(1, rows).forEach(row -> lines.append("M0 " + row + "H" + cols));
      IntStream.range(1, cols).forEach(col -> lines.append("M" + col + " 0V" + rows));
      svg.leaf("path", "d", lines, "stroke", Palette.FAINT, "stroke-width", 0.03);
    }
    svg.at(0, 0.5, "shape-rendering", side > 4 * SMALL ? "auto" : "crispEdges");
    NavigableMap<Integer, StringBuilder> ground = runsByCost(rows, cols, costAt);
    for (Map.Entry<Integer, StringBuilder> runs : ground.entrySet()) {
      int cost = runs.getKey();
      double depth = cost == 0 ? 1 : 0.15 + 0.45 * Math.log(cost) / Math.log(ground.lastKey());
      String colour = cost == 0 ? Palette.INK : "#8a6a3b";
      svg.leaf("path", "d", runs.getValue(), "stroke", colour, "stroke-opacity", depth);
    }
    svg.close();
    double border = Math.max(0.06, side / 400.0);
    svg.rect(0, 0, cols, rows, "fill", "none", "stroke", Palette.INK, "stroke-width", border);
  }

  /** For each cost but 1, a stroke along every run of such cells in a row. */
  private static NavigableMap<Integer, StringBuilder> runsByCost(
      int rows, int cols, IntBinaryOperator costAt) {
    NavigableMap<Integer, StringBuilder> runs = new TreeMap<>();
    for (int row = 0; row < rows; row++) {
      for (int col = 0, end = 0; col < cols; col = end) {
        int cost = costAt.applyAsInt(row, col);
        while (end < cols && costAt.applyAsInt(row, end) == cost) {
          end++;
        }
        if (cost != 1) {
          StringBuilder path = runs.computeIfAbsent(cost, key -> new StringBuilder());
          path.append('M').append(col).append(' ').append(row).append('H').append(end);
        }
      }
    }
    return runs;
  }
}
