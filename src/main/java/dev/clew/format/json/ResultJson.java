package dev.clew.format.json;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.SerializedString;
import dev.clew.solve.result.Answer;
import dev.clew.solve.result.Findings;
import dev.clew.solve.result.Part;
import dev.clew.solve.result.Result;
import java.io.IOException;
import java.math.BigDecimal;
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

  public static byte[] write(Result result) {
    Part.Source source = result.part(Part.Source.class);
    return Json.object(
        json -> {
          field(ID, json).writeString(result.id());
          writeFindings(result, json);
          if (result.stats() != null) {
            writeStats(result.stats(), source, json);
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

  private static void writeFindings(Findings findings, JsonGenerator json) throws IOException {
    field(STATUS, json).writeString(findings.status().name());
    for (Part part : findings.parts()) {
      writePart(part, json);
    }
  }

  private static void writePart(Part part, JsonGenerator json) throws IOException {
    if (part instanceof Part.Solution solution) {
      field(LENGTH, json).writeNumber(solution.length());
      writeMeasure(COST, solution.cost(), json);
      if (solution.path() instanceof Part.Path.Moves moves) {
        MovesJson.write(moves.names(), field(MOVES, json));
      } else if (solution.path() instanceof Part.Path.Corners corners) {
        writeCells("corners", corners.cells(), json);
      }
      field(OPTIMAL, json).writeBoolean(solution.optimal());
    } else if (part instanceof Part.LowerBound bound) {
      writeMeasure(LOWER_BOUND, bound.value(), json);
    } else if (part instanceof Part.Verified verified) {
      field(LENGTH, json).writeNumber(verified.length());
      writeMeasure(COST, verified.cost(), json);
    } else if (part instanceof Part.Score score) {
      writeMeasure(PAR, score.par(), json);
      writeMeasure(WASTED, score.wasted(), json);
    } else if (part instanceof Part.Reason reason) {
      writeText(REASON, reason.text(), json);
    } else if (part instanceof Part.Problem problem) {
      field(ERROR, json).writeStartObject();
      writeText(FIELD, problem.field(), json);
      field(MESSAGE, json).writeString(problem.message());
      json.writeEndObject();
    } else if (part instanceof Part.Analysis analysis) {
      writeAnalysis(analysis, json);
    } else if (part instanceof Part.Generated generated) {
      json.writeFieldName("puzzle");
      JsonTree.write(generated.puzzle(), json);
    } else if (part instanceof Part.Visited visited) {
      writeCells("visited", visited.cells(), json);
    } else if (part instanceof Part.Answers answers) {
      json.writeArrayFieldStart("answers");
      for (Answer answer : answers.each()) {
        json.writeStartObject();
        writeFindings(answer, json);
        json.writeEndObject();
      }
      json.writeEndArray();
    }
  }

  public static void writeAnalysis(Part.Analysis analysis, JsonGenerator json) throws IOException {
    json.writeObjectFieldStart("analysis");
    if (analysis.optimalSolutions() != null) {
      json.writeNumberField("optimalSolutions", analysis.optimalSolutions());
    }
    if (analysis.bestMoves() != null) {
      json.writeFieldName("bestMoves");
      MovesJson.write(analysis.bestMoves(), json);
    }
    if (analysis.canGetStuck() != null) {
      json.writeBooleanField("canGetStuck", analysis.canGetStuck());
    }
    if (analysis.stuckAfter() != null) {
      json.writeFieldName("stuckAfter");
      MovesJson.write(analysis.stuckAfter(), json);
    }
    json.writeEndObject();
  }

  private static void writeCells(String name, int[] cells, JsonGenerator json) throws IOException {
    json.writeArrayFieldStart(name);
    for (int at = 0; at < cells.length; at += 2) {
      json.writeArray(cells, at, 2);
    }
    json.writeEndArray();
  }

  private static void writeStats(Part.Stats stats, Part.@Nullable Source source, JsonGenerator json)
      throws IOException {
    field(STATS, json).writeStartObject();
    field(METHOD, json).writeString(stats.method());
    field(EXPANDED, json).writeNumber(stats.expanded());
    field(SOLVE_MICROS, json).writeNumber(BigDecimal.valueOf(stats.solveNanos(), 3));
    if (source != null) {
      json.writeNumberField("waitMicros", source.waitMicros());
    }
    json.writeEndObject();
  }

  private static void writeMeasure(
      SerializedString name, @Nullable Double value, JsonGenerator json) throws IOException {
    if (value != null) {
      writeMeasure(value, field(name, json));
    }
  }

  /** A whole number is written with no point, so that a typed client can read it as one. */
  public static void writeMeasure(double value, JsonGenerator json) throws IOException {
    if (value == Math.rint(value)) {
      json.writeNumber((long) value);
    } else {
      json.writeNumber(value);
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
}
