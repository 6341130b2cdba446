package dev.clew.cli.command.check;

import dev.clew.cli.input.Input;
import dev.clew.format.json.RequestJson;
import dev.clew.format.picture.Summary;
import dev.clew.puzzle.Field;
import dev.clew.puzzle.InvalidInput;
import dev.clew.solve.Request;
import dev.clew.solve.Solver;
import dev.clew.solve.Submission;
import dev.clew.solve.result.Part;
import dev.clew.solve.result.Result;
import dev.clew.solve.result.Status;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks one level at a time, from any number of threads. */
final class LevelChecker {
  /** Fields that describe one game or one answer, and not the level. */
  private static final List<String> IGNORED =
      List.of("task", "played", "par", "optimal", "path", "trace");

  private final Solver solver;
  private final Set<Requirement> required;
  private final boolean analyzes;

  LevelChecker(Solver solver, Set<Requirement> required, boolean ranks) {
    this.solver = solver;
    this.required = required;
    this.analyzes =
        ranks
            || required.contains(Requirement.UNIQUE)
            || required.contains(Requirement.NEVER_STUCK);
  }

  CheckedLevel check(Input.Item item) {
    Submission level = levelIn(item.decode());
    Result result = solver.solve(level);
    Double par = provedPar(result);
    List<String> faults = new ArrayList<>();
    boolean compared = false;
    Part.Analysis analysis = null;
    if (par == null) {
      faults.add(whyNoPar(result));
    } else {
      compared = comparePar(level, par, faults);
      analysis = analyzes ? analyze((Request) level, faults) : null;
    }
    boolean hasOwnId = level instanceof Request request && request.fields().get("id").isPresent();
    return new CheckedLevel(
        item.fileName(),
        item.entry().line(),
        level.id(),
        hasOwnId,
        par,
        compared,
        analysis,
        faults);
  }

  /** A request to solve the level from its start. */
  private static Submission levelIn(Submission read) {
    if (!(read instanceof Request request)) {
      return read;
    }
    Field fields = request.fields();
    if (fields.get("queries").isPresent()) {
      return notALevel(request, fields.get("queries"));
    }
    if ("generate".equalsIgnoreCase(String.valueOf(fields.get("task").value()))) {
      return notALevel(request, fields.get("task"));
    }
    Map<String, Object> kept = fields.with("task", null);
    kept.keySet().removeAll(IGNORED);
    if (fields.get("played").isPresent()) {
      kept.remove("maxMoves"); // It limits only the rest of that game.
    }
    return Request.read(request.id(), kept, request.meta());
  }

  private static Submission notALevel(Request request, Field cause) {
    return new Submission.Rejected(
        request.id(), request.meta(), cause.invalid("this request is not one level with one par"));
  }

  private static @Nullable Double provedPar(Result result) {
    Part.Solution solution = result.solution();
    return solution != null && solution.optimal() ? Double.valueOf(solution.measure()) : null;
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

  /**
   * Adds a fault if {@code meta.par}, in any letter case, is wrong, or is required and missing.
   *
   * @return whether the level records a par
   */
  private boolean comparePar(Submission level, double par, List<String> faults) {
    boolean compared = false;
    try {
      Field meta = RequestJson.metaOf(level);
      for (String name : meta.keys()) {
        Field recorded = meta.get(name);
        if (name.strip().equalsIgnoreCase("par") && recorded.isPresent()) {
          if (!agrees(recorded, par)) {
            faults.add("par is " + Summary.measure(par) + ", but recorded as " + recorded.value());
          }
          compared = true;
        }
      }
      if (!compared && required.contains(Requirement.PAR)) {
        faults.add("no par recorded; it is " + Summary.measure(par));
      }
    } catch (InvalidInput mistake) {
      faults.add("invalid: " + mistake.field() + ": " + mistake.getMessage());
    }
    return compared;
  }

  /** A cost with √2 in it can only be recorded rounded: it must be right to its last decimal. */
  private static boolean agrees(Field recorded, double par) {
    int decimals = recorded.value() instanceof BigDecimal number ? number.scale() : 0;
    double lastDecimal = decimals > 0 ? Math.pow(10, -decimals) / 2 : 0;
    // Costs are often printed to six digits, which can leave a large one no decimals.
    double tolerance = par == Math.rint(par) ? 0 : Math.max(lastDecimal, 1e-5 * par);
    return Math.abs(recorded.asNumber() - par) <= tolerance;
  }

  /** Analyzes the level, and adds a fault for each requirement that it does not meet. */
  private Part.@Nullable Analysis analyze(Request level, List<String> faults) {
    Request request = level.with("task", "analyze");
    Result result = solver.solve(request);
    Part.Analysis analysis = result.part(Part.Analysis.class);
    if (required.contains(Requirement.UNIQUE)) {
      Long count = analysis == null ? null : analysis.optimalSolutions();
      if (count == null) {
        faults.add("unproved that it has one optimal solution: " + whyUnproved(result));
      } else if (count > 1) {
        faults.add("has " + CheckReport.count(count) + " optimal solutions, not one");
      }
    }
    if (required.contains(Requirement.NEVER_STUCK)) {
      if (result.status() == Status.INVALID) {
        // Solutions by pushes cannot be counted, but a dead end is the same whatever is minimized.
        result = solver.solve(request.with("puzzle", level.puzzle().with("minimize", null)));
        Part.Analysis byMoves = result.part(Part.Analysis.class);
        analysis =
            byMoves == null
                ? null
                : new Part.Analysis(null, null, byMoves.canGetStuck(), byMoves.stuckAfter());
      }
      if (analysis == null || analysis.canGetStuck() == null) {
        faults.add("unproved that a player cannot get stuck: " + whyUnproved(result));
      } else if (analysis.stuckAfter() != null) {
        faults.add("a player is stuck after " + String.join(" ", analysis.stuckAfter()));
      }
    }
    return analysis;
  }

  private static String whyUnproved(Result analyzed) {
    return analyzed.reason() == null ? Summary.of(analyzed) : analyzed.reason();
  }
}
