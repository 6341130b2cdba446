package dev.clew.format.picture.svg;

import dev.clew.format.picture.Picture;
import dev.clew.format.picture.Summary;
import dev.clew.puzzle.Scene;
import dev.clew.solve.result.Result;
import java.io.IOException;
import java.io.Writer;

/** One result's picture. */
public final class SvgPicture {
  static final int LONGER_SIDE_PIXELS = 640;

  private SvgPicture() {}

  public static void write(Result result, Picture picture, Writer out) throws IOException {
    Svg.write(
        result.id() + ": " + result.status() + ", " + Summary.of(result),
        out,
        svg -> {
          if (picture.scene() instanceof Scene.Walk walk) {
            SvgWalk maze = new SvgWalk(walk, picture, svg);
            svg.begin(walk.cols(), walk.rows(), maze.margin(), LONGER_SIDE_PIXELS);
            maze.drawNumbers();
            maze.draw(1);
          } else if (picture.scene() instanceof Scene.Sliding sliding) {
            new SvgSliding(sliding, picture.played(), svg).draw();
          } else if (picture.scene() instanceof Scene.Board board) {
            new SvgBoard(board, picture.played(), svg).draw();
          }
        });
  }
}
