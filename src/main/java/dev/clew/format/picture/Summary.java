package dev.clew.format.picture;

import dev.clew.puzzle.UserText;
import dev.clew.solve.result.Answer;
import dev.clew.solve.result.Findings;
import dev.clew.solve.result.Part;
import dev.clew.solve.result.Status;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** A result in words, for people. */
public final class Summary {
  private Summary() {}

  /** What a result, or the answer to one query, says beyond its status, on one line. */
  public static String of(Findings found) {
    StringJoiner parts = new StringJoiner("; ");
    Part.Solution solution = found.solution();
    if (solution != null) {
      parts.add(
          movesAndCost(solution.length(), solution.cost())
              + (solution.optimal() ? ", proved optimal" : ", not proved optimal"));
    }
    Double bound = found.lowerBound();
    if (bound != null && bound > 0 && (solution == null || !solution.optimal())) {
      parts.add("needs at least " + measure(bound));
    }
    Part.Verified verified = found.part(Part.Verified.class);
    if (verified != null) {
      parts.add(movesAndCost(verified.length(), verified.cost()));
    }
    if (found.status() == Status.UNFINISHED) {
      parts.add("the moves are legal, but do not end at a goal");
    } else if (verified != null) {
      parts.add("the moves are legal, and end at a goal");
    }
    if (found.score() != null) {
      Double wasted = found.score().wasted();
      parts.add(
          "par "
              + measure(found.score().par())
              + (wasted == null ? "" : ", wasted " + measure(wasted)));
    }
    Part.Answers answers = found.part(Part.Answers.class);
    if (answers != null) {
      parts.add(tally(answers.each()));
    }
    if (found.reason() != null) {
      parts.add(found.reason());
    }
    if (found.error() != null) {
      String field = found.error().field();
      parts.add((field == null ? "" : field + ": ") + found.error().message());
    }
    return UserText.visible(parts.toString());
  }

  private static String movesAndCost(int moves, @Nullable Double cost) {
    return counted(moves, "move") + (cost == null ? "" : " at cost " + measure(cost));
  }

  private static String tally(List<Answer> answers) {
    Map<Status, Long> counts = new EnumMap<>(Status.class);
    answers.forEach(answer -> counts.merge(answer.status(), 1L, Long::sum));
    StringJoiner tally = new StringJoiner(", ").add(counted(answers.size(), "answer"));
    counts.forEach((status, count) -> tally.add(count(count) + " " + status));
    return tally.toString();
  }

  /** A number and its noun, such as "1 move" or "2 moves". */
  public static String counted(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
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
}
