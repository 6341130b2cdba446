package dev.clew.format.picture.svg;

import dev.clew.format.picture.Picture;
import dev.clew.puzzle.Scene;
import dev.clew.puzzle.Scene.Cell;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.xml.stream.XMLStreamException;

/** A maze with its path, a cell to a unit. A traced search first explores it, cell by cell. */
final class SvgWalk {
  private static final double SECONDS = 10;

  /** The share of the time that the slowest search takes. The rest shows the paths. */
  private static final double EXPLORING = 0.65;

  private static final int MOST_FRAMES = 80;

  private final Scene.Walk walk;
  private final Picture picture;
  private final Svg svg;

  /** Lines and marks keep a visible size however small the cells are. */
  private final double unit;

  SvgWalk(Scene.Walk walk, Picture picture, Svg svg) {
    this.walk = walk;
    this.picture = picture;
    this.svg = svg;
    this.unit = Math.max(1, Math.max(walk.rows(), walk.cols()) / (double) SvgGround.SMALL);
  }

  double margin() {
    return unit > 1 ? unit : 2 * numberSize();
  }

  private double numberSize() {
    return Math.max(0.25, Math.max(walk.rows(), walk.cols()) / 50.0);
  }

  /** Numbers a small maze's rows and columns, as a request counts them. */
  void drawNumbers() throws XMLStreamException {
    double size = numberSize();
    int every = size > 0.6 ? 5 : 1;
    for (int row = 0; unit == 1 && row < walk.rows(); row += every) {
      svg.label(Integer.toString(row), -size, row + 0.5, size, "#7d776b");
    }
    for (int col = 0; unit == 1 && col < walk.cols(); col += every) {
      svg.label(Integer.toString(col), col + 0.5, -size, size, "#7d776b");
    }
  }

  /**
   * Draws the maze, its path and any exploring.
   *
   * @param share how long the exploring lasts, from 0 to 1, where 1 is as long as the slowest
   *     search of a comparison
   */
  void draw(double share) throws XMLStreamException {
    SvgGround.draw(walk.rows(), walk.cols(), walk.costAt(), svg);
    SvgFeatures.draw(walk.features(), true, svg);
    drawExplored(share * EXPLORING);
    List<Cell> path = walk.path();
    int played = picture.played();
    svg.at(0.5, 0.5, "fill", "none", "stroke-linejoin", "round", "stroke-linecap", "round");
    if (played > 0) {
      drawPath(path.subList(0, played + 1), Palette.PLAYED, 1.7);
    }
    svg.open("g");
    drawPath(path.subList(played, path.size()), Palette.SOLUTION, 1);
    if (!picture.explored().isEmpty()) {
      svg.switchAt("opacity", "0;1", SECONDS, share * EXPLORING);
    }
    svg.close();
    svg.close();
    SvgFeatures.draw(walk.features(), false, svg);
    for (Cell goal : walk.goals()) {
      mark(goal, "G", Palette.GOAL);
    }
    mark(path.get(0), "S", played > 0 ? Palette.PLAYED : Palette.SOLUTION);
    if (played > 0) {
      mark(path.get(played), "@", Palette.SOLUTION);
    }
    if (!walk.features().isEmpty() && picture.explored().isEmpty()) {
      drawWalker(path);
    }
  }

  /** Each frame's cells light up, and then stay blue. A cell expanded again grows darker. */
  private void drawExplored(double until) throws XMLStreamException {
    List<Cell> explored = picture.explored();
    int frames = Math.min(MOST_FRAMES, explored.size());
    for (int frame = 0; frame < frames; frame++) {
      int from = frame * explored.size() / frames;
      int to = (frame + 1) * explored.size() / frames;
      double lit = until * frame / frames;
      double faded = until * (frame + 1) / frames;
      svg.open("path", "d", shapeOf(explored.subList(from, to)));
      svg.attributes("fill", Palette.WATER, "fill-opacity", 0.3);
      svg.switchAt("fill-opacity", "0;0.8;0.3", SECONDS, lit, faded);
      svg.switchAt("fill", Palette.WOOD + ";" + Palette.WATER, SECONDS, faded);
      svg.close();
    }
  }

  /** A rectangle for each run of these cells in a row. */
  private static String shapeOf(List<Cell> cells) {
    Set<Cell> all = new LinkedHashSet<>(cells);
    StringBuilder shape = new StringBuilder();
    for (Cell first : all) {
      if (!all.contains(new Cell(first.row(), first.col() - 1))) {
        int run = 1;
        while (all.contains(new Cell(first.row(), first.col() + run))) {
          run++;
        }
        shape.append("M" + pointOf(first) + "h" + run + "v1h-" + run + "z");
      }
    }
    return shape.toString();
  }

  /** A jump through a portal is a thin dashed line. */
  private void drawPath(List<Cell> path, String colour, double weight) throws XMLStreamException {
    Set<Cell> portals = new HashSet<>();
    walk.features().stream()
        .filter(feature -> feature.role() == Scene.Role.PORTAL)
        .forEach(portal -> portals.add(portal.cell()));
    StringBuilder steps = new StringBuilder("M" + pointOf(path.get(0)));
    Set<String> jumps = new LinkedHashSet<>();
    boolean jumped = true;
    for (int step = 1; step < path.size(); step++) {
      jumped = !jumped && portals.contains(path.get(step - 1));
      steps.append(jumped ? 'M' : 'L').append(pointOf(path.get(step)));
      if (jumped) {
        // Each pair of portals is drawn once: two dashed lines would overlap into a solid one.
        jumps.add(
            Stream.of(path.get(step - 1), path.get(step))
                .map(SvgWalk::pointOf)
                .sorted()
                .collect(Collectors.joining("L", "M", "")));
      }
    }
    double thickness = weight * unit / 4;
    svg.open("g", "stroke", colour, "stroke-opacity", weight > 1 ? 0.55 : 1);
    svg.leaf("path", "d", steps, "stroke-width", thickness);
    if (!jumps.isEmpty()) {
      String lines = String.join("", jumps);
      svg.leaf("path", "d", lines, "stroke-width", unit / 16, "stroke-dasharray", unit / 6);
    }
    svg.close();
  }

  /** A level's path doubles back on itself, so a dot walks it to show the order. */
  private void drawWalker(List<Cell> path) throws XMLStreamException {
    Playback.Track track = new Playback(path.size() - 1, 0, 0.3).trackFrom(pointOf(path.get(0)));
    for (int step = 1; step < path.size(); step++) {
      track.glide(step - 1, step, pointOf(path.get(step)));
    }
    svg.at(0.5, 0.5);
    svg.open("circle", "r", unit / 5, "fill", "white", "stroke", Palette.INK, "opacity", 0);
    svg.attributes("stroke-width", unit / 16);
    // A viewer that does not animate should not show it.
    svg.leaf("set", "attributeName", "opacity", "to", 1);
    track.animate(svg);
    svg.close();
    svg.close();
  }

  private void mark(Cell cell, String letter, String colour) throws XMLStreamException {
    double size = unit > 1 ? 2 * unit : 1;
    svg.at(cell.col() + 0.5, cell.row() + 0.5, "font-weight", "bold");
    svg.leaf("circle", "r", 0.44 * size, "fill", colour);
    svg.label(letter, 0, 0, 0.6 * size, "white");
    svg.close();
  }

  private static String pointOf(Cell cell) {
    return cell.col() + " " + cell.row();
  }
}
