package dev.clew.format;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.SerializedString;
import dev.clew.puzzle.Field;
import dev.clew.solve.Result;
import dev.clew.solve.Status;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Results as JSON, one line each. */
public final class ResultJson {
  // Encoded once: the names are most of a small result.
  private static final SerializedString ID = new SerializedString("id");
  private static final SerializedString STATUS = new SerializedString("status");
  private static final SerializedString MESSAGE = new SerializedString("message");
  private static final SerializedString TOPIC = new SerializedString("topic");
  private static final SerializedString PARTITION = new SerializedString("partition");
  private static final SerializedString OFFSET = new SerializedString("offset");
  private static final SerializedString LENGTH = new SerializedString("length");
  private static final SerializedString OPTIMAL = new SerializedString("optimal");
  private static final SerializedString METHOD = new SerializedString("method");
  private static final SerializedString EXPANDED = new SerializedString("expanded");
  private static final SerializedString SOLVE_MICROS = new SerializedString("solveMicros");
  private static final SerializedString ERROR = new SerializedString("error");
  private static final SerializedString SOURCE = new SerializedString("source");
  private static final SerializedString MOVES = new SerializedString("moves");
  private static final SerializedString STATS = new SerializedString("stats");
  private static final SerializedString FIELD = new SerializedString("field");
  private static final SerializedString COST = new SerializedString("cost");
  private static final SerializedString LOWER_BOUND = new SerializedString("lowerBound");
  private static final SerializedString PAR = new SerializedString("par");
  private static final SerializedString WASTED = new SerializedString("wasted");
  private static final SerializedString REASON = new SerializedString("reason");

  private ResultJson() {}

  /** Where on Kafka the request was. */
  public record Source(String topic, int partition, long offset) {}

  public static byte[] write(Result result, @Nullable Source source) {
    return Json.object(
        json -> {
          field(ID, json).writeString(result.id());
          field(STATUS, json).writeString(result.status().name());
          writeAnswer(result, json);
          if (result.error() != null) {
            field(ERROR, json).writeStartObject();
            writeText(FIELD, result.error().field(), json);
            field(MESSAGE, json).writeString(result.error().message());
            json.writeEndObject();
          }
          if (result.stats() != null) {
            writeStats(result.stats(), json);
          }
          if (source != null) {
            field(SOURCE, json).writeStartObject();
            field(TOPIC, json).writeString(source.topic());
            field(PARTITION, json).writeNumber(source.partition());
            field(OFFSET, json).writeNumber(source.offset());
            json.writeEndObject();
          }
          if (result.meta() != null) {
            json.writeFieldName("meta");
            json.writeRawValue(result.meta());
          }
        });
  }

  private static void writeAnswer(Result result, JsonGenerator json) throws IOException {
    Result.Solution solution = result.solution();
    if (solution != null) {
      field(LENGTH, json).writeNumber(solution.moves().size());
      writeMeasure(COST, solution.cost(), json);
      field(MOVES, json).writeStartArray();
      for (String move : solution.moves()) {
        json.writeString(move);
      }
      json.writeEndArray();
      field(OPTIMAL, json).writeBoolean(solution.optimal());
    }
    writeMeasure(LOWER_BOUND, result.lowerBound(), json);
    if (result.score() != null) {
      writeMeasure(PAR, result.score().par(), json);
      writeMeasure(WASTED, result.score().wasted(), json);
    }
    writeText(REASON, result.reason(), json);
  }

  private static void writeStats(Result.Stats stats, JsonGenerator json) throws IOException {
    field(STATS, json).writeStartObject();
    field(METHOD, json).writeString(stats.method());
    field(EXPANDED, json).writeNumber(stats.expanded());
    field(SOLVE_MICROS, json).writeNumber(BigDecimal.valueOf(stats.solveNanos(), 3));
    json.writeEndObject();
  }

  /** A whole number is written with no point, so that a typed client can read it as one. */
  private static void writeMeasure(
      SerializedString name, @Nullable Double value, JsonGenerator json) throws IOException {
    if (value == null) {
      return;
    }
    if (value == Math.rint(value)) {
      field(name, json).writeNumber(value.longValue());
    } else {
      field(name, json).writeNumber(value);
    }
  }

  private static void writeText(SerializedString name, @Nullable String text, JsonGenerator json)
      throws IOException {
    if (text != null) {
      field(name, json).writeString(text);
    }
  }

  private static JsonGenerator field(SerializedString name, JsonGenerator json) throws IOException {
    json.writeFieldName(name);
    return json;
  }

  /** Reads what {@link #write} wrote, passing over any field that it does not know. */
  public static Result read(byte[] bytes) {
    JsonDocument document = new JsonDocument(1, 1);
    document.read(bytes, Integer.MAX_VALUE);
    Field moves = document.get("moves");
    Field par = document.get("par");
    Field error = document.get("error");
    Field stats = document.get("stats");
    return new Result(
        document.get("id").asString(),
        document.get("status").asOneOf(List.of(Status.values()), Status::name),
        moves.isPresent()
            ? new Result.Solution(
                moves.items().stream().map(Field::asString).toList(),
                document.get("optimal").asBoolean(),
                measureOf(document.get("cost")))
            : null,
        measureOf(document.get("lowerBound")),
        par.isPresent()
            ? new Result.Score(par.asNumber(), measureOf(document.get("wasted")))
            : null,
        textOf(document.get("reason")),
        error.isPresent()
            ? new Result.Problem(textOf(error.get("field")), error.get("message").asString(), null)
            : null,
        stats.isPresent()
            ? new Result.Stats(
                stats.get("method").asString(),
                (long) stats.get("expanded").asNumber(),
                Math.round(stats.get("solveMicros").asNumber() * 1000))
            : null,
        document.meta());
  }

  private static @Nullable Double measureOf(Field field) {
    return field.isPresent() ? Double.valueOf(field.asNumber()) : null;
  }

  private static @Nullable String textOf(Field field) {
    return field.isPresent() ? field.asString() : null;
  }
}
