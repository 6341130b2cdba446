package dev.clew.format.picture.terminal;

import dev.clew.format.picture.Picture;
import dev.clew.format.picture.Summary;
import dev.clew.format.picture.terminal.Screen.Ink;
import dev.clew.puzzle.Scene;
import dev.clew.puzzle.UserText;
import dev.clew.search.analysis.OptimalPaths;
import dev.clew.solve.result.Answer;
import dev.clew.solve.result.Part;
import dev.clew.solve.result.Result;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A result on a terminal: its summary, its picture, its moves, and the work that it took. */
public final class TerminalPicture {
  private static final int MOST_ANSWERS = 10;

  private TerminalPicture() {}

  public static String of(Result result, @Nullable Picture picture, Screen screen) {
    StringBuilder text = new StringBuilder();
    text.append(screen.paint(UserText.visible(result.id()), Ink.BOLD)).append("  ");
    text.append(screen.paint(result.status().name(), inkOf(result))).append("  ");
    text.append(Summary.of(result)).append('\n');
    if (picture != null) {
      text.append(draw(picture, screen));
    }
    for (String line : details(result, screen.columns())) {
      text.append(screen.fit(UserText.visible(line))).append('\n');
    }
    Part.Stats stats = result.stats();
    if (stats != null) {
      String work =
          "%s, %s expanded, %s"
              .formatted(
                  stats.method(),
                  Summary.count(stats.expanded()),
                  Summary.time(stats.solveNanos()));
      text.append(screen.paint(UserText.visible(work), Ink.FAINT)).append('\n');
    }
    return text.toString();
  }

  private static String draw(Picture picture, Screen screen) {
    if (picture.scene() instanceof Scene.Walk walk) {
      return new TerminalWalk(walk, picture, screen).draw();
    }
    if (picture.scene() instanceof Scene.Sliding sliding) {
      return new TerminalSliding(sliding, screen).draw(picture.played());
    }
    return new TerminalBoard((Scene.Board) picture.scene(), screen).draw(picture.played());
  }

  /** The lines under the picture. Lists are cut early, as they must fit one line. */
  private static List<String> details(Result result, int columns) {
    List<String> lines = new ArrayList<>();
    Part.Solution solution = result.solution();
    if (solution != null && solution.path() instanceof Part.Path.Corners corners) {
      int[] cells = corners.cells();
      Stream<String> points =
          IntStream.range(0, cells.length / 2)
              .mapToObj(at -> cells[2 * at] + "," + cells[2 * at + 1]);
      lines.add("corners: " + joined(points, columns));
    } else if (solution != null && !solution.moves().isEmpty()) {
      lines.add(joined(solution.moves().stream(), columns));
    }
    Part.Analysis analysis = result.part(Part.Analysis.class);
    if (analysis != null) {
      describe(analysis, columns, lines);
    }
    if (result.part(Part.Generated.class) != null) {
      lines.add("This start is new. --json prints it as a puzzle to send.");
    }
    Part.Answers answers = result.part(Part.Answers.class);
    if (answers != null) {
      list(answers.each(), lines);
    }
    return lines;
  }

  private static void describe(Part.Analysis analysis, int columns, List<String> lines) {
    Long count = analysis.optimalSolutions();
    if (count != null) {
      lines.add(
          "optimal solutions: "
              + Summary.count(count)
              + (count < OptimalPaths.MANY ? "" : " or more"));
    }
    if (analysis.bestMoves() != null && !analysis.bestMoves().isEmpty()) {
      lines.add("best first moves: " + joined(analysis.bestMoves().stream(), columns));
    }
    if (analysis.canGetStuck() != null) {
      List<String> after = Objects.requireNonNullElse(analysis.stuckAfter(), List.of());
      lines.add(
          "can get stuck: "
              + (analysis.canGetStuck() ? "yes" : "no")
              + (after.isEmpty() ? "" : ", after " + joined(after.stream(), columns)));
    }
  }

  private static void list(List<Answer> answers, List<String> lines) {
    for (int at = 0; at < Math.min(MOST_ANSWERS, answers.size()); at++) {
      Answer answer = answers.get(at);
      lines.add("queries[" + at + "]  " + answer.status() + "  " + Summary.of(answer));
    }
    if (answers.size() > MOST_ANSWERS) {
      lines.add("… and " + (answers.size() - MOST_ANSWERS) + " more, which --json prints");
    }
  }

  private static String joined(Stream<String> items, int most) {
    return items.limit(most).collect(Collectors.joining(" "));
  }

  private static Ink inkOf(Result result) {
    return switch (result.status()) {
      case SOLVED -> Ink.GREEN;
      case UNSOLVABLE, OVER_MAX_MOVES -> Ink.CYAN;
      case TIMEOUT, MEMORY_LIMIT, UNFINISHED, CANCELLED -> Ink.YELLOW;
      case INVALID, FAILED -> Ink.RED;
    };
  }
}
