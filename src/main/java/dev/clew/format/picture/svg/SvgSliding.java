package dev.clew.format.picture.svg;

import dev.clew.puzzle.Scene;
import dev.clew.puzzle.Scene.Body;
import dev.clew.puzzle.Scene.BodyType;
import dev.clew.puzzle.Scene.Cell;
import dev.clew.puzzle.Scene.Shift;
import java.util.List;
import java.util.Set;
import javax.xml.stream.XMLStreamException;

/** Blocks, or a player and boxes, that play their moves. A cell is a unit. */
final class SvgSliding {
  private static final List<String> BLOCK_COLOURS =
      List.of("#7cb8e4", Palette.WOOD, "#8fcf9b", "#c3a1e0", "#8fd0cc", "#c9b99a");

  private final Scene.Sliding scene;
  private final Svg svg;
  private final Playback playback;

  SvgSliding(Scene.Sliding scene, int played, Svg svg) {
    this.scene = scene;
    this.svg = svg;
    boolean stepwise = scene.bodies().stream().anyMatch(body -> body.type() == BodyType.PLAYER);
    this.playback = new Playback(scene.moves().size(), played, stepwise ? 0.25 : 0.7);
  }

  void draw() throws XMLStreamException {
    double margin = Math.max(scene.rows(), scene.cols()) / 12.0;
    svg.begin(scene.cols(), scene.rows(), margin, SvgPicture.LONGER_SIDE_PIXELS);
    SvgGround.draw(scene.rows(), scene.cols(), scene.floorAt(), svg);
    for (int body = 0; body < scene.bodies().size(); body++) {
      svg.open("g");
      drawBody(body);
      trackOf(body).animate(svg);
      svg.close();
    }
    // Targets lie on top, so that they show through whatever stands on them.
    for (Body target : scene.targets()) {
      for (Cell cell : target.cells()) {
        svg.at(cell.col() + 0.5, cell.row() + 0.5, "fill", "none", "stroke-width", 0.05);
        svg.leaf("circle", "r", 0.27, "stroke", Palette.SOLUTION, "stroke-dasharray", 0.106);
        svg.close();
      }
    }
    playback.caption(svg, scene.cols() / 2.0, scene.rows() + margin / 2, margin / 2);
  }

  private void drawBody(int index) throws XMLStreamException {
    Body body = scene.bodies().get(index);
    Cell first = body.cells().get(0);
    if (body.type() == BodyType.PLAYER) {
      svg.at(first.col() + 0.5, first.row() + 0.5);
      svg.leaf("circle", "r", 0.38, "fill", Palette.WATER);
      svg.label("@", 0, -0.04, 0.5, "white");
      svg.close();
      return;
    }
    String colour = colourOf(index);
    svg.open("g", "fill", colour, "stroke", colour, "stroke-linejoin", "round");
    svg.leaf("path", "d", shapeOf(body), "stroke-width", 0.2);
    svg.close();
    if (body.type() == BodyType.BLOCK) {
      svg.label(body.label(), first.col() + 0.5, first.row() + 0.5, 0.4, Palette.INK);
    }
  }

  /** Red is kept for the blocks that have a goal. */
  private String colourOf(int index) {
    Body body = scene.bodies().get(index);
    if (body.type() == BodyType.BOX) {
      return Palette.WOOD;
    }
    boolean hasGoal = scene.targets().stream().anyMatch(goal -> goal.label().equals(body.label()));
    return hasGoal ? "#ec8b7c" : BLOCK_COLOURS.get(index % BLOCK_COLOURS.size());
  }

  /** A square in each cell, stretched over the gaps to the body's next cells. */
  private static String shapeOf(Body body) {
    Set<Cell> cells = Set.copyOf(body.cells());
    StringBuilder shape = new StringBuilder();
    for (Cell cell : body.cells()) {
      int right = cells.contains(new Cell(cell.row(), cell.col() + 1)) ? 1 : 0;
      int down = cells.contains(new Cell(cell.row() + 1, cell.col())) ? 1 : 0;
      int both = cells.contains(new Cell(cell.row() + 1, cell.col() + 1)) ? right * down : 0;
      shape.append(rectangle(cell, right, both)).append(rectangle(cell, 0, down));
    }
    return shape.toString();
  }

  private static String rectangle(Cell from, int right, int down) {
    return "M%s.16 %s.16h%s.68v%s.68h-%3$s.68z".formatted(from.col(), from.row(), right, down);
  }

  /** Within a move, a body's steps share the time. So a player and a box step together. */
  private Playback.Track trackOf(int body) {
    Playback.Track track = playback.trackFrom("0 0");
    int down = 0;
    int right = 0;
    for (int move = 0; move < scene.moves().size(); move++) {
      List<Shift> steps =
          scene.moves().get(move).stream().filter(shift -> shift.body() == body).toList();
      double each = Playback.MOVING / Math.max(1, steps.size());
      for (int step = 0; step < steps.size(); step++) {
        down += steps.get(step).down();
        right += steps.get(step).right();
        track.glide(move + step * each, move + (step + 1) * each, right + " " + down);
      }
    }
    return track;
  }
}
