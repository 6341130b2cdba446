package dev.clew.format;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.clew.puzzle.Field;
import dev.clew.solve.Result;
import dev.clew.solve.Status;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Results as JSON, one line each. */
public final class ResultJson {
  private ResultJson() {}

  /** Where on Kafka the request was. */
  public record Source(String topic, int partition, long offset) {}

  public static byte[] write(Result result, @Nullable Source source) {
    return Json.object(
        json -> {
          json.writeStringField("id", result.id());
          json.writeStringField("status", result.status().name());
          writeAnswer(result, json);
          if (result.error() != null) {
            json.writeObjectFieldStart("error");
            writeText("field", result.error().field(), json);
            json.writeStringField("message", result.error().message());
            json.writeEndObject();
          }
          if (result.stats() != null) {
            writeStats(result.stats(), json);
          }
          if (source != null) {
            json.writeObjectFieldStart("source");
            json.writeStringField("topic", source.topic());
            json.writeNumberField("partition", source.partition());
            json.writeNumberField("offset", source.offset());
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
      json.writeNumberField("length", solution.moves().size());
      writeMeasure("cost", solution.cost(), json);
      json.writeArrayFieldStart("moves");
      for (String move : solution.moves()) {
        json.writeString(move);
      }
      json.writeEndArray();
      json.writeBooleanField("optimal", solution.optimal());
    }
    writeMeasure("lowerBound", result.lowerBound(), json);
    if (result.score() != null) {
      writeMeasure("par", result.score().par(), json);
      writeMeasure("wasted", result.score().wasted(), json);
    }
    writeText("reason", result.reason(), json);
  }

  private static void writeStats(Result.Stats stats, JsonGenerator json) throws IOException {
    json.writeObjectFieldStart("stats");
    json.writeStringField("method", stats.method());
    json.writeNumberField("expanded", stats.expanded());
    json.writeNumberField("solveMicros", BigDecimal.valueOf(stats.solveNanos(), 3));
    json.writeEndObject();
  }

  /** A whole number is written with no point, so that a typed client can read it as one. */
  private static void writeMeasure(String name, @Nullable Double value, JsonGenerator json)
      throws IOException {
    if (value == null) {
      return;
    }
    if (value == Math.rint(value)) {
      json.writeNumberField(name, value.longValue());
    } else {
      json.writeNumberField(name, value);
    }
  }

  private static void writeText(String name, @Nullable String text, JsonGenerator json)
      throws IOException {
    if (text != null) {
      json.writeStringField(name, text);
    }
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
