package dev.clew.format.json;

import dev.clew.puzzle.Field;
import dev.clew.solve.result.Answer;
import dev.clew.solve.result.Part;
import dev.clew.solve.result.Result;
import dev.clew.solve.result.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads what {@link ResultJson} wrote, in this release or an earlier one. */
public final class ResultReader {
  private final Field fields;
  private final List<Part> parts = new ArrayList<>();

  private ResultReader(Field fields) {
    this.fields = fields;
  }

  /** It passes over any field that it does not know. */
  public static Result read(byte[] bytes) {
    JsonDocument document = new JsonDocument(bytes);
    document.read(Long.MAX_VALUE);
    Answer answer = new ResultReader(Field.root(document.fields())).answer();
    return Result.of(document.get("id").asString(), document.meta(), answer);
  }

  private Answer answer() {
    add("length", this::solution);
    add("lowerBound", bound -> new Part.LowerBound(bound.asNumber()));
    add("par", par -> new Part.Score(par.asNumber(), number(fields.get("wasted"))));
    add("analysis", ResultReader::analysis);
    add("puzzle", Part.Generated::new);
    add(
        "answers",
        all ->
            new Part.Answers(
                all.items().stream().map(each -> new ResultReader(each).answer()).toList()));
    add("visited", cells -> new Part.Visited(cells(cells)));
    add("reason", reason -> new Part.Reason(reason.asString()));
    add(
        "error",
        error ->
            new Part.Problem(
                ifPresent(error.get("field"), Field::asString),
                error.get("message").asString(),
                null));
    add("stats", ResultReader::stats);
    add("source", this::source);
    return new Answer(fields.get("status").asOneOf(List.of(Status.values()), Status::name), parts);
  }

  private void add(String name, Function<Field, Part> reader) {
    if (fields.get(name).isPresent()) {
      parts.add(reader.apply(fields.get(name)));
    }
  }

  private Part solution(Field length) {
    int moves = length.asInt(0, Integer.MAX_VALUE);
    Double cost = number(fields.get("cost"));
    if (!fields.get("optimal").isPresent()) {
      return new Part.Verified(moves, cost);
    }
    Part.Path path = new Part.Path.None();
    if (fields.get("moves").isPresent()) {
      path = new Part.Path.Moves(names(fields.get("moves")));
    } else if (fields.get("corners").isPresent()) {
      path = new Part.Path.Corners(cells(fields.get("corners")));
    }
    return new Part.Solution(moves, cost, fields.get("optimal").asBoolean(), path);
  }

  private static Part analysis(Field analysis) {
    return new Part.Analysis(
        ifPresent(analysis.get("optimalSolutions"), count -> (long) count.asNumber()),
        ifPresent(analysis.get("bestMoves"), ResultReader::names),
        ifPresent(analysis.get("canGetStuck"), Field::asBoolean),
        ifPresent(analysis.get("stuckAfter"), ResultReader::names));
  }

  private static Part stats(Field stats) {
    return new Part.Stats(
        stats.get("method").asString(),
        (long) stats.get("expanded").asNumber(),
        Math.round(stats.get("solveMicros").asNumber() * 1000));
  }

  private Part source(Field source) {
    Double waited =
        fields.get("stats").isPresent() ? number(fields.get("stats").get("waitMicros")) : null;
    return new Part.Source(
        source.get("topic").asString(),
        source.get("partition").asInt(0, Integer.MAX_VALUE),
        (long) source.get("offset").asNumber(),
        waited == null ? 0 : waited.longValue());
  }

  private static List<String> names(Field moves) {
    return moves.items().stream().map(Field::asString).toList();
  }

  private static int[] cells(Field pairs) {
    return pairs.items().stream()
        .flatMap(pair -> pair.items().stream())
        .mapToInt(number -> number.asInt(0, Integer.MAX_VALUE))
        .toArray();
  }

  private static @Nullable Double number(Field field) {
    return ifPresent(field, Field::asNumber);
  }

  private static <T> @Nullable T ifPresent(Field field, Function<Field, T> reader) {
    return field.isPresent() ? reader.apply(field) : null;
  }
}
