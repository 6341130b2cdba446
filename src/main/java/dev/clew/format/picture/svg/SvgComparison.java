package dev.clew.format.picture.svg;

import dev.clew.format.picture.Picture;
import dev.clew.format.picture.Summary;
import dev.clew.puzzle.InvalidInput;
import dev.clew.puzzle.Scene;
import dev.clew.solve.Request;
import dev.clew.solve.result.Part;
import dev.clew.solve.result.Result;
import dev.clew.solve.result.Status;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.xml.stream.XMLStreamException;

/** Several algorithms exploring one maze, side by side. */
public final class SvgComparison {
  private static final int ABREAST = 4;
  private static final int LONGER_SIDE_PIXELS = 1100;

  private record Panel(String name, Result result, Picture picture, Scene.Walk walk) {}

  private SvgComparison() {}

  /**
   * Draws a panel for each result.
   *
   * @param byAlgorithm each panel's caption, and the result of the request with {@code trace}. A
   *     result that is an error gets no panel.
   * @throws InvalidInput unless the request is for a maze that some algorithm could search
   */
  public static void write(Request request, Map<String, Result> byAlgorithm, Writer out)
      throws IOException {
    List<Panel> panels = new ArrayList<>();
    byAlgorithm.forEach(
        (name, result) -> {
          Picture picture = Picture.of(request, result);
          if (picture != null && picture.scene() instanceof Scene.Walk walk) {
            panels.add(new Panel(name, result, picture, walk));
          }
        });
    if (panels.isEmpty()) {
      throw new InvalidInput(null, "only searches of a maze can be drawn side by side");
    }
    Svg.write(request.id() + ": how each algorithm explores", out, svg -> draw(panels, svg));
  }

  private static void draw(List<Panel> panels, Svg svg) throws XMLStreamException {
    int rows = panels.get(0).walk().rows();
    int cols = panels.get(0).walk().cols();
    // A narrow maze is given the width that its caption needs.
    double width = Math.max(cols, 0.6 * rows);
    double line = width / 14;
    double pitchAcross = width + line;
    double pitchDown = rows + 4 * line;
    int abreast = Math.min(ABREAST, panels.size());
    int bands = (panels.size() + abreast - 1) / abreast;
    svg.begin(abreast * pitchAcross - line, bands * pitchDown - line, line, LONGER_SIDE_PIXELS);
    // The panels share one pace. A search that expands cells many times over is speeded up to fit.
    int mostCells =
        panels.stream()
            .mapToInt(panel -> Set.copyOf(panel.picture().explored()).size())
            .max()
            .orElseThrow();
    for (int at = 0; at < panels.size(); at++) {
      Panel panel = panels.get(at);
      svg.at(at % abreast * pitchAcross, Math.floorDiv(at, abreast) * pitchDown);
      svg.label(panel.name(), width / 2, 0.5 * line, 1.1 * line, Palette.INK);
      svg.label(outcomeOf(panel.result()), width / 2, 1.9 * line, 0.75 * line, Palette.INK);
      svg.at((width - cols) / 2, 3 * line);
      double share = Math.min(1, panel.picture().explored().size() / Math.max(1.0, mostCells));
      new SvgWalk(panel.walk(), panel.picture(), svg).draw(share);
      svg.close();
      svg.close();
    }
  }

  private static String outcomeOf(Result result) {
    Part.Solution solution = result.solution();
    Part.Stats stats = result.stats();
    String found = result.status().name();
    if (result.status() == Status.SOLVED && solution != null) {
      found =
          solution.cost() == null
              ? Summary.counted(solution.length(), "move")
              : "cost " + Summary.measure(solution.cost());
    }
    return stats == null ? found : found + ", " + Summary.count(stats.expanded()) + " expanded";
  }
}
