package dev.clew.format.picture;

import dev.clew.puzzle.Scene;
import dev.clew.puzzle.UserText;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import javax.xml.stream.XMLStreamException;

/** A board whose pieces play the solution, rest, and begin again. */
final class SvgBoard {
  private static final int CELL = 100;
  private static final double SECONDS_A_MOVE = 0.6;

  /** The pause at each end, in moves. */
  private static final int REST = 2;

  private static final List<String> COLOURS =
      List.of("#f2b950", "#7cb8e4", "#ec8b7c", "#8fcf9b", "#c3a1e0", "#ffffff", "#8d949c");

  /** A piece that is called red should not be drawn blue. */
  private static final List<String> COLOUR_NAMES =
      List.of("yellow", "blue", "red", "green", "purple", "white", "black");

  private final Scene.Board board;
  private final Svg svg;
  private final Layout layout;
  private final List<String> labels;

  SvgBoard(Scene.Board board, Svg svg) {
    this.board = board;
    this.svg = svg;
    this.layout = Layout.of(board);
    this.labels = board.pieces().stream().map(Scene.Piece::label).distinct().sorted().toList();
  }

  void draw() throws XMLStreamException {
    svg.begin(layout.width() * CELL, layout.height() * CELL, 0.75 * CELL);
    svg.open("g", "stroke", "#b9b2a3", "stroke-width", 4);
    for (Scene.Step link : board.links()) {
      svg.leaf("path", "d", "M" + pointOf(link.from()) + "L" + pointOf(link.to()));
    }
    svg.close();
    for (int place = 0; place < board.places().size(); place++) {
      svg.open("g", "transform", "translate(" + pointOf(place) + ")");
      drawShape(isGraph() ? 40 : 48, "#e4ddcc");
      if (isGraph()) {
        String name = UserText.shorten(board.places().get(place));
        svg.text("text", name, "y", 60, "font-size", 20, "fill", Svg.INK);
      }
      svg.close();
    }
    for (Scene.Piece piece : board.pieces()) {
      drawPiece(piece);
    }
  }

  private void drawPiece(Scene.Piece piece) throws XMLStreamException {
    svg.open("g", "transform", "translate(" + pointOf(piece.place()) + ")");
    // Colour tells groups apart. Numbered tiles, each one of its kind, are all of one wood.
    boolean tiles = !isGraph() && labels.size() == board.pieces().size();
    int colour = tiles ? 0 : labels.indexOf(piece.label()) % COLOURS.size();
    int named = COLOUR_NAMES.indexOf(piece.label().toLowerCase(Locale.ROOT));
    drawShape(isGraph() ? 34 : 44, COLOURS.get(named >= 0 ? named : colour));
    String label = UserText.shorten(piece.label());
    double size = Math.min(isGraph() ? 36 : 56, 105.0 / label.length());
    svg.text("text", label, "y", 0.35 * size, "font-size", size, "fill", Svg.INK);
    animate(piece.place());
    svg.close();
  }

  private void drawShape(int half, String fill) throws XMLStreamException {
    int side = 2 * half;
    svg.open("g", "fill", fill);
    svg.leaf(
        "rect", "x", -half, "y", -half, "width", side, "height", side, "rx", isGraph() ? half : 10);
    svg.close();
  }

  private void animate(int firstPlace) throws XMLStreamException {
    double beats = board.steps().size() + 2.0 * REST;
    StringJoiner times = new StringJoiner(";").add("0");
    StringJoiner points = new StringJoiner(";").add(pointOf(firstPlace));
    int place = firstPlace;
    for (int step = 0; step < board.steps().size(); step++) {
      if (board.steps().get(step).from() == place) {
        times.add(Float.toString((float) ((REST + step) / beats)));
        points.add(pointOf(place));
        place = board.steps().get(step).to();
        times.add(Float.toString((float) ((REST + step + 0.8) / beats)));
        points.add(pointOf(place));
      }
    }
    svg.open("animateTransform", "attributeName", "transform", "type", "translate");
    svg.attributes("keyTimes", times.add("1"), "values", points.add(pointOf(place)));
    svg.attributes("dur", Svg.join(beats * SECONDS_A_MOVE) + "s", "repeatCount", "indefinite");
    svg.close();
  }

  private boolean isGraph() {
    return board.cols() == 0;
  }

  private String pointOf(int place) {
    return Svg.join(layout.x(place) * CELL, layout.y(place) * CELL);
  }
}
