package dev.clew.format.picture.svg;

import dev.clew.puzzle.Scene;
import dev.clew.puzzle.UserText;
import java.util.Map;
import java.util.Objects;
import javax.xml.stream.XMLStreamException;

/** A board whose pieces play their moves. */
final class SvgBoard {
  private static final int CELL = 100;
  private static final double SECONDS_A_MOVE = 0.6;

  private final Scene.Board board;
  private final Svg svg;
  private final BoardLayout layout;
  private final Playback playback;
  private final Map<String, String> colours;

  /** Room under the board for the caption of a hint. */
  private final double footer;

  SvgBoard(Scene.Board board, int played, Svg svg) {
    this.board = board;
    this.svg = svg;
    this.layout = BoardLayout.of(board);
    this.playback = new Playback(board.steps().size(), played, SECONDS_A_MOVE);
    this.colours = Palette.coloursOf(board.pieces().stream().map(Scene.Piece::label));
    this.footer = played == 0 ? 0 : (layout.width() + 1) * CELL / 10;
  }

  void draw() throws XMLStreamException {
    double width = layout.width() * CELL;
    double height = layout.height() * CELL;
    double margin = 0.75 * CELL;
    svg.begin(width, height + footer, margin, SvgPicture.LONGER_SIDE_PIXELS);
    svg.open("g", "stroke", Palette.FAINT, "stroke-width", 4);
    for (Scene.Arc link : board.links()) {
      svg.leaf("path", "d", "M" + pointOf(link.from()) + "L" + pointOf(link.to()));
    }
    svg.close();
    for (int place = 0; place < board.places().size(); place++) {
      openAt(place);
      drawShape(isGraph() ? 40 : 48, "#e4ddcc");
      if (isGraph()) {
        svg.label(UserText.shorten(board.places().get(place)), 0, 53, 20, Palette.INK);
      }
      svg.close();
    }
    for (Scene.Piece piece : board.pieces()) {
      drawPiece(piece);
    }
    playback.caption(svg, width / 2, height + margin + footer / 3, footer / 2);
  }

  private void drawPiece(Scene.Piece piece) throws XMLStreamException {
    openAt(piece.place());
    // Pieces with one label share a colour. Tiles all differ, so they get one plain colour.
    boolean tiles = !isGraph() && colours.size() == board.pieces().size();
    drawShape(
        isGraph() ? 34 : 44,
        tiles ? Palette.WOOD : Objects.requireNonNull(colours.get(piece.label())));
    String label = UserText.shorten(piece.label());
    svg.label(label, 0, 0, Math.min(isGraph() ? 36 : 56, 105.0 / label.length()), Palette.INK);
    trackFrom(piece.place()).animate(svg);
    svg.close();
  }

  private void drawShape(int half, String fill) throws XMLStreamException {
    svg.rect(-half, -half, 2 * half, 2 * half, "rx", isGraph() ? half : 10, "fill", fill);
  }

  private Playback.Track trackFrom(int firstPlace) {
    Playback.Track track = playback.trackFrom(pointOf(firstPlace));
    int place = firstPlace;
    for (int step = 0; step < board.steps().size(); step++) {
      if (board.steps().get(step).from() == place) {
        place = board.steps().get(step).to();
        track.glide(step, step + Playback.MOVING, pointOf(place));
      }
    }
    return track;
  }

  private boolean isGraph() {
    return board.cols() == 0;
  }

  private void openAt(int place) throws XMLStreamException {
    svg.at(layout.x(place) * CELL, layout.y(place) * CELL);
  }

  private String pointOf(int place) {
    return Svg.join(layout.x(place) * CELL, layout.y(place) * CELL);
  }
}
