package dev.clew.solve.generate;

import dev.clew.puzzle.Field;
import dev.clew.puzzle.InvalidInput;
import dev.clew.puzzle.Kind;
import dev.clew.puzzle.Puzzle;
import dev.clew.search.Bounds;
import dev.clew.search.Outcome;
import dev.clew.search.Search;
import dev.clew.search.budget.Allowance;
import dev.clew.solve.kinds.Kinds;
import dev.clew.tables.Tables;
import java.util.Map;
import java.util.Optional;

/**
 * Solves the starts that a {@link Generator} proposes. It accepts one only after writing it as a
 * request, reading that back and solving it again, so what the user gets is what was proved.
 */
public final class Judge {
  /** A puzzle that meets the request, in both forms, with an optimal solution. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared or changed.
  public record Accepted(Field request, Puzzle puzzle, int[] solution) {}

  /** Costs with √2 in them are rounded. */
  private static final double TOLERANCE = 1e-9;

  final double par;
  final Search totals;
  private final Field template;
  private final boolean unique;
  private final Tables tables;

  /**
   * Whether the kind has lookup tables. The steps that its searches take then depend on which are
   * loaded. A seed must give the same puzzle on every replica, so such a search is limited in
   * moves, and never in steps.
   */
  private final boolean usesTables;

  /** The statistics of every search go to {@code totals}. */
  public Judge(Field template, double par, boolean unique, Search totals, Tables tables) {
    this.template = template;
    this.par = par;
    this.unique = unique;
    this.totals = totals;
    this.tables = tables;
    Kind kind = Kinds.of(template);
    usesTables = !kind.everydayTables().isEmpty() || !kind.largeTables().isEmpty();
  }

  /**
   * Solves a start, if that takes no more than so many steps.
   *
   * @param pastPar whether a solution longer than the par is of any use
   */
  Optional<Outcome> solve(Puzzle start, boolean pastPar, long steps) {
    boolean limited = start.weights().isEmpty() && (usesTables || !pastPar);
    Search search = new Search(totals.budget(), limited ? (int) par : Bounds.ANY_LENGTH);
    Optional<Outcome> outcome =
        totals
            .budget()
            .tryFor(usesTables ? Allowance.ANY_STEPS : steps, () -> start.solve(search, tables));
    totals.countExpansions(search.expanded(), 20);
    // Whether a method stops at the limit or overshoots it may depend on its tables too.
    return outcome.map(
        found ->
            found instanceof Outcome.Solved solved
                    && solved.moves().length > search.bounds().maxMoves()
                ? new Outcome.OverMaxMoves()
                : found);
  }

  /** Whether the budget has used fewer steps than these. Always true if {@link #usesTables}. */
  boolean mayGoOnUntil(long steps) {
    return usesTables || totals.budget().stepsUsed() < steps;
  }

  boolean isPar(double measure) {
    return Math.abs(measure - par) <= TOLERANCE * par;
  }

  /**
   * The final check of a start that seems to have the par. Empty is a proof that it will not do.
   */
  Optional<Accepted> check(Puzzle start) {
    return check(start.toRequest(template));
  }

  Optional<Accepted> check(Map<String, Object> fields) {
    return totals.budget().scoped(() -> checkRequest(Field.named("puzzle", fields)));
  }

  private Optional<Accepted> checkRequest(Field request) {
    Puzzle puzzle = readBack(request);
    Search search =
        new Search(totals.budget(), puzzle.weights().isEmpty() ? (int) par : Bounds.ANY_LENGTH);
    Outcome outcome = totals.budget().scoped(() -> puzzle.solve(search, tables));
    Optional<Accepted> accepted =
        outcome instanceof Outcome.Solved solved
                && isPar(puzzle.measureOf(solved.moves()))
                && (!unique || hasOneSolution(puzzle, solved.moves(), search))
            ? Optional.of(new Accepted(request, puzzle, solved.moves()))
            : Optional.empty();
    totals.countExpansions(search.expanded(), 200);
    return accepted;
  }

  private Puzzle readBack(Field request) {
    try {
      return Kinds.read(request, totals.budget());
    } catch (InvalidInput ours) {
      throw new IllegalStateException("a generated puzzle is invalid at " + ours.field(), ours);
    }
  }

  private boolean hasOneSolution(Puzzle puzzle, int[] solution, Search search) {
    return puzzle
            .optimalPaths(solution, search, tables)
            .orElseThrow(
                () ->
                    new InvalidInput(
                        "unique",
                        "cannot be proved at so high a cost with diagonal steps; lower par"))
            .count()
        == 1;
  }
}
