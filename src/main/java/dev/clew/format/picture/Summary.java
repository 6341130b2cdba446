package dev.clew.format.picture;

import dev.clew.format.picture.Screen.Ink;
import dev.clew.puzzle.Scene;
import dev.clew.puzzle.UserText;
import dev.clew.solve.result.Part;
import dev.clew.solve.result.Result;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** A result in words, for people. */
public final class Summary {
  private Summary() {}

  /** The picture, if there is a scene, under the result's id and status, and over its moves. */
  public static String onTerminal(Result result, @Nullable Scene scene, Screen screen) {
    StringBuilder text = new StringBuilder();
    text.append(screen.paint(UserText.visible(result.id()), Ink.BOLD)).append("  ");
    text.append(screen.paint(result.status().name(), inkOf(result))).append("  ");
    text.append(of(result)).append('\n');
    if (scene instanceof Scene.Walk walk) {
      text.append(new TerminalWalk(walk, screen).draw());
    } else if (scene instanceof Scene.Board board) {
      text.append(new TerminalBoard(board, screen).draw());
    }
    if (result.solution() != null && !result.solution().moves().isEmpty()) {
      List<String> moves = result.solution().moves();
      String first = String.join(" ", moves.subList(0, Math.min(moves.size(), screen.columns())));
      text.append(screen.fit(UserText.visible(first))).append('\n');
    }
    Part.Stats stats = result.stats();
    if (stats != null) {
      String work =
          "%s, %s expanded, %s"
              .formatted(stats.method(), count(stats.expanded()), time(stats.solveNanos()));
      text.append(screen.paint(UserText.visible(work), Ink.FAINT)).append('\n');
    }
    return text.toString();
  }

  /** What the result says beyond its status, on one line. */
  public static String of(Result result) {
    StringJoiner parts = new StringJoiner("; ");
    Part.Solution solution = result.solution();
    if (solution != null) {
      int moves = solution.moves().size();
      parts.add(
          (moves == 1 ? "1 move" : moves + " moves")
              + (solution.cost() == null ? "" : " at cost " + measure(solution.cost()))
              + (solution.optimal() ? ", proved optimal" : ", not proved optimal"));
    }
    if (result.lowerBound() != null && (solution == null || !solution.optimal())) {
      parts.add("needs at least " + measure(result.lowerBound()));
    }
    if (result.score() != null) {
      Double wasted = result.score().wasted();
      parts.add(
          "par "
              + measure(result.score().par())
              + (wasted == null ? "" : ", wasted " + measure(wasted)));
    }
    if (result.reason() != null) {
      parts.add(result.reason());
    }
    if (result.error() != null) {
      String field = result.error().field();
      parts.add((field == null ? "" : field + ": ") + result.error().message());
    }
    return UserText.visible(parts.toString());
  }

  /** A number of moves, or a cost to three decimals. */
  public static String measure(double value) {
    BigDecimal rounded = BigDecimal.valueOf(value).setScale(3, RoundingMode.HALF_UP);
    return rounded.stripTrailingZeros().toPlainString();
  }

  public static String count(long value) {
    return String.format(Locale.ROOT, "%,d", value);
  }

  public static String time(long nanos) {
    if (nanos < 1_000_000) {
      return String.format(Locale.ROOT, "%.1f µs", nanos / 1e3);
    }
    return nanos < 1_000_000_000
        ? String.format(Locale.ROOT, "%.1f ms", nanos / 1e6)
        : String.format(Locale.ROOT, "%.1f s", nanos / 1e9);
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
