package dev.clew.solve.task;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.clew.puzzle.Field;
import dev.clew.puzzle.GridWalk;
import dev.clew.puzzle.InvalidInput;
import dev.clew.puzzle.Puzzle;
import dev.clew.search.Search;
import dev.clew.search.budget.LimitReached;
import dev.clew.solve.generate.Generator;
import dev.clew.solve.generate.Judge;
import dev.clew.solve.result.Answer;
import dev.clew.solve.result.Part;
import dev.clew.solve.result.Status;
import java.util.Optional;
import java.util.Random;
import java.util.UUID;

/**
 * Takes the puzzle as a template, and finds a start for it whose optimum is exactly a given par.
 */
final class Generate implements Task {
  private final Field par;
  private final double optimum;
  private final String seed;
  private final boolean unique;
  private final boolean carve;

  Generate(Field request) {
    par = request.get("par");
    optimum = Hint.parIn(par);
    seed = request.get("seed").isPresent() ? request.get("seed").asName() : "";
    unique = request.get("unique").asBoolean(false);
    carve = request.get("carve").asBoolean(false);
  }

  @Override
  public Answer run(Work work) {
    Puzzle template = work.readPuzzle();
    refuseUnsuitedOptions(template);
    Search totals = new Search(work.budget());
    totals.using(carve ? "carve" : "generate");
    Judge judge = new Judge(work.field(), optimum, unique, totals, work.tables());
    // The JDK specifies this generator exactly, so a seed means the same on every version.
    Random random =
        new Random(UUID.nameUUIDFromBytes(seed.getBytes(UTF_8)).getLeastSignificantBits());
    Generator generator = new Generator(template, judge, random);
    try {
      return (carve ? Optional.of(generator.carve()) : generator.findStart())
          .map(Generate::answerOf)
          .orElseGet(this::impossible);
    } catch (LimitReached stop) {
      return Answer.of(
          Status.after(stop.limit()),
          new Part.Reason("no start with " + wanted() + " was found within the request's limits"));
    } finally {
      work.count(totals);
    }
  }

  private void refuseUnsuitedOptions(Puzzle template) {
    if (template.weights().isEmpty()) {
      par.asInt(0, Integer.MAX_VALUE - 1);
    }
    if (unique && !template.hasCountableSolutions()) {
      throw new InvalidInput(
          "unique", "needs every move to cost something; leave out \"minimize\": \"pushes\"");
    }
    if (carve && !(template instanceof GridWalk)) {
      throw new InvalidInput("carve", "is only for mazes");
    }
  }

  private static Answer answerOf(Judge.Accepted found) {
    Part.Solution solution = PathForm.MOVES.solution(found.puzzle(), found.solution(), true);
    return Answer.of(
        Status.SOLVED,
        new Part.Generated(found.request()),
        solution,
        new Part.LowerBound(solution.measure()));
  }

  private Answer impossible() {
    return Answer.of(Status.UNSOLVABLE, new Part.Reason("no start of this puzzle has " + wanted()));
  }

  private String wanted() {
    return "par " + par.value() + (unique ? " and a single optimal solution" : "");
  }
}
