package dev.clew.cli.command.generate;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.clew.cli.batch.LocalSolver;
import dev.clew.format.json.JsonWriter;
import dev.clew.format.json.RequestJson;
import dev.clew.format.picture.Summary;
import dev.clew.solve.Attempt;
import dev.clew.solve.Request;
import dev.clew.solve.result.Answer;
import dev.clew.solve.result.Part;
import dev.clew.solve.result.Result;
import dev.clew.solve.result.Status;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Different puzzles from one template. Each has a seed made from the user's, so a call gives the
 * same series on any number of threads.
 */
final class PuzzleSeries {
  /** After this many duplicates in a row, the template is taken to have no new puzzles left. */
  private static final int MOST_REPEATS = 40;

  /**
   * The work allowed on a random layout before another is drawn: about 50 ms. It grows with the
   * number of layouts tried, in case all of them need more.
   */
  private static final long STEPS_FOR_A_LAYOUT = 5_000_000;

  /**
   * What the user asked for. The first puzzle has the first par, and the last the last.
   *
   * @param timeoutMs for each puzzle; null for the template's own
   */
  record Order(
      ParRange pars, int count, String seed, boolean unique, @Nullable Integer timeoutMs) {}

  /** One try at a puzzle of the series. The number counts from 1. */
  private record Draft(int number, String seed, Result result) {}

  private final Template template;
  private final Order order;
  private final LocalSolver local;

  /** A hash of each puzzle so far. */
  private final Set<UUID> seen = new HashSet<>();

  PuzzleSeries(Template template, Order order, LocalSolver local) {
    this.template = template;
    this.order = order;
    this.local = local;
  }

  /** Hands on each puzzle in order, as a request. It throws at the first that cannot be made. */
  void generate(Consumer<Request> sink) throws InterruptedException {
    Iterator<Integer> numbers = IntStream.rangeClosed(1, order.count()).iterator();
    local.runAll(
        () -> numbers.hasNext() ? numbers.next() : null,
        number -> template.bytes(),
        number -> draft(number, number == 1 ? order.seed() : order.seed() + "/" + number),
        draft -> sink.accept(finished(draft)));
  }

  /**
   * The draft as a request. While it repeats an earlier puzzle, it is made again from a new seed.
   */
  private Request finished(Draft first) {
    Draft draft = first;
    for (int repeat = 1; repeat <= MOST_REPEATS; repeat++) {
      Part.Generated made = draft.result().part(Part.Generated.class);
      Part.Solution solution = draft.result().solution();
      if (made == null || solution == null) {
        throw failure(first, Summary.of(draft.result()));
      }
      Map<String, ?> fields = Map.of("puzzle", Objects.requireNonNull(made.puzzle().value()));
      if (seen.add(UUID.nameUUIDFromBytes(RequestJson.write(Request.read("", fields, null))))) {
        return Request.read(idOf(first), fields, meta(solution.measure(), draft.seed()));
      }
      draft = draft(first.number(), order.seed() + "/" + first.number() + "/" + repeat);
    }
    throw failure(
        first, MOST_REPEATS + " more seeds gave only puzzles already made; ask for fewer");
  }

  private Draft draft(int number, String seed) {
    Number par = order.pars().at(number, order.count());
    if (!template.isRedrawn()) {
      return new Draft(number, seed, local.solver().solve(request(seed, par)));
    }
    // Not every layout has a start of every par. Each is limited in steps and not in time, so that
    // a seed picks the same one on any machine.
    long began = System.nanoTime();
    int timeoutMs =
        Objects.requireNonNullElse(order.timeoutMs(), local.limits().defaultTimeoutMs());
    for (int layout = 0; System.nanoTime() - began < timeoutMs * 1_000_000L; layout++) {
      Attempt attempt =
          new Attempt(STEPS_FOR_A_LAYOUT * (1 + layout / 4), true, false, () -> false);
      Result result =
          local.solver().attempt(request(seed + "#" + layout, par), attempt).orElse(null);
      if (result != null && result.status() != Status.UNSOLVABLE) {
        return new Draft(number, seed, result);
      }
    }
    Part reason =
        new Part.Reason(
            "no layout with par "
                + par
                + " was found; try another --size, --pieces or --timeout-ms");
    return new Draft(number, seed, Result.of("", null, Answer.of(Status.TIMEOUT, reason)));
  }

  private Request request(String seed, Number par) {
    Map<String, Object> fields = new LinkedHashMap<>(template.fields(seed));
    fields.putAll(Map.of("task", "generate", "par", par, "seed", seed, "unique", order.unique()));
    if (order.timeoutMs() != null) {
      fields.put("timeoutMs", order.timeoutMs());
    }
    return Request.read(template.name(), fields, null);
  }

  private String idOf(Draft draft) {
    return template.name() + "-" + draft.number();
  }

  private static String meta(double par, String seed) {
    JsonWriter json = new JsonWriter();
    json.name("par").measure(par);
    json.name("seed").text(seed);
    return new String(json.toBytes(), UTF_8);
  }

  private IllegalStateException failure(Draft draft, String cause) {
    return new IllegalStateException("cannot make " + idOf(draft) + ": " + cause);
  }
}
