package dev.clew.format.picture;

import dev.clew.puzzle.Scene;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import javax.xml.stream.XMLStreamException;

/** A maze with its path, a cell to a unit. */
final class SvgWalk {
  private SvgWalk() {}

  static void draw(Scene.Walk walk, Svg svg) throws XMLStreamException {
    // Lines and marks keep a visible size however small the cells are.
    double unit = Math.max(1, Math.max(walk.rows(), walk.cols()) / 60.0);
    svg.begin(walk.cols(), walk.rows(), unit > 1 ? unit : 0.5);
    svg.open("g", "transform", "translate(0 .5)");
    NavigableMap<Integer, StringBuilder> ground = runsByCost(walk);
    for (Map.Entry<Integer, StringBuilder> runs : ground.entrySet()) {
      int cost = runs.getKey();
      double depth = cost == 0 ? 1 : 0.15 + 0.45 * Math.log(cost) / Math.log(ground.lastKey());
      String colour = cost == 0 ? Svg.INK : "#2f7fb5";
      svg.open("g", "stroke", colour, "stroke-opacity", depth);
      svg.leaf("path", "d", runs.getValue(), "shape-rendering", unit > 4 ? "auto" : "crispEdges");
      svg.close();
    }
    svg.close();
    svg.open("g", "transform", "translate(.5 .5)", "stroke-linejoin", "round");
    StringBuilder points = new StringBuilder();
    walk.path().forEach(at -> points.append(at.col()).append(',').append(at.row()).append(' '));
    double thickness = Math.max(0.35, unit / 4);
    svg.leaf(
        "polyline",
        "points",
        points,
        "fill",
        "none",
        "stroke",
        Svg.THREAD,
        "stroke-width",
        thickness);
    mark(walk.goals().get(0), "G", "#1f8a4c", unit, svg);
    mark(walk.path().get(0), "S", Svg.THREAD, unit, svg);
    svg.close();
  }

  /** For each cost but 1, a stroke along every run of such cells in a row. */
  private static NavigableMap<Integer, StringBuilder> runsByCost(Scene.Walk walk) {
    NavigableMap<Integer, StringBuilder> runs = new TreeMap<>();
    for (int row = 0; row < walk.rows(); row++) {
      for (int col = 0, end = 0; col < walk.cols(); col = end) {
        int cost = walk.costAt().applyAsInt(row, col);
        while (end < walk.cols() && walk.costAt().applyAsInt(row, end) == cost) {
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

  private static void mark(Scene.Cell cell, String letter, String colour, double unit, Svg svg)
      throws XMLStreamException {
    double size = unit > 1 ? 2 * unit : 1;
    String place = "translate(" + cell.col() + " " + cell.row() + ")";
    svg.open("g", "transform", place + " scale(" + Svg.join(size / 10) + ")");
    svg.leaf("circle", "r", 4.8, "fill", colour);
    svg.text("text", letter, "y", 2.3, "font-size", 6.5, "font-weight", "bold", "fill", "white");
    svg.close();
  }
}
