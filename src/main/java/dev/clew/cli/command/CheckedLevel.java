package dev.clew.cli.command;

import dev.clew.cli.output.AnsweredRequest;
import dev.clew.format.json.RequestJson;
import dev.clew.format.picture.Summary;
import dev.clew.puzzle.Field;
import dev.clew.puzzle.InvalidInput;
import dev.clew.puzzle.UserText;
import dev.clew.solve.Request;
import dev.clew.solve.result.Result;
import dev.clew.solve.result.Status;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** What {@code clew check} makes of one level. */
record CheckedLevel(String place, String id, @Nullable Double par, @Nullable String fault) {
  static CheckedLevel of(AnsweredRequest answer) {
    Result result = answer.result();
    Double par = provedPar(answer);
    return new CheckedLevel(
        answer.item().fileName() + ":" + answer.item().entry().line(),
        UserText.visible(result.id()),
        par,
        par == null ? whyNoPar(result) : disagreement(answer, par));
  }

  private static @Nullable Double provedPar(AnsweredRequest answer) {
    Result result = answer.result();
    if (result.status() != Status.SOLVED || result.solution() == null) {
      return null;
    }
    if (answer.submission() instanceof Request request
        && request.fields().get("played").isPresent()) {
      return result.score() == null ? null : Double.valueOf(result.score().par());
    }
    return result.solution().optimal() ? Double.valueOf(result.solution().measure()) : null;
  }

  private static String whyNoPar(Result result) {
    String verdict =
        switch (result.status()) {
          case UNSOLVABLE -> "unsolvable";
          case OVER_MAX_MOVES -> "over maxMoves";
          case INVALID -> "invalid";
          case SOLVED -> "unproved";
          case TIMEOUT, MEMORY_LIMIT, UNFINISHED, CANCELLED, FAILED ->
              "unproved (" + result.status() + ")";
        };
    return verdict + ": " + Summary.of(result);
  }

  private static @Nullable String disagreement(AnsweredRequest answer, double par) {
    try {
      Field recorded = RequestJson.recordedPar(answer.submission());
      if (!recorded.isPresent() || agrees(recorded, par)) {
        return null;
      }
      return "par is " + Summary.measure(par) + ", but recorded as " + recorded.value();
    } catch (InvalidInput mistake) {
      return "invalid: meta.par: " + mistake.getMessage();
    }
  }

  /** A cost with √2 in it can only be recorded rounded: it must be right to its last decimal. */
  private static boolean agrees(Field recorded, double par) {
    int decimals = recorded.value() instanceof BigDecimal number ? number.scale() : 0;
    double lastDecimal = decimals > 0 ? Math.pow(10, -decimals) / 2 : 0;
    // Costs are often printed to six digits, which can leave a large one no decimals.
    double tolerance = par == Math.rint(par) ? 0 : Math.max(lastDecimal, 1e-5 * par);
    return Math.abs(recorded.asNumber() - par) <= tolerance;
  }
}
