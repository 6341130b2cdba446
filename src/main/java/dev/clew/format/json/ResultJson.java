package dev.clew.format.json;

import dev.clew.solve.result.Answer;
import dev.clew.solve.result.Findings;
import dev.clew.solve.result.Part;
import dev.clew.solve.result.Result;
import org.jspecify.annotations.Nullable;

/** Results as JSON, one line each. */
public final class ResultJson {
  private ResultJson() {}

  public static byte[] write(Result result) {
    JsonWriter json = new JsonWriter();
    json.name("id").text(result.id());
    writeFindings(result, json);
    Part.Stats stats = result.stats();
    Part.Source source = result.part(Part.Source.class);
    if (stats != null) {
      json.name("stats").beginObject();
      json.name("method").text(stats.method());
      json.name("expanded").number(stats.expanded());
      json.name("solveMicros").thousandths(Math.max(0, stats.solveNanos()));
      if (source != null) {
        json.name("waitMicros").number(source.waitMicros());
      }
      json.endObject();
    }
    if (source != null) {
      json.name("source").beginObject();
      json.name("topic").text(source.topic());
      json.name("partition").number(source.partition());
      json.name("offset").number(source.offset());
      json.endObject();
    }
    if (result.meta() != null) {
      json.name("meta").raw(result.meta());
    }
    return json.toBytes();
  }

  private static void writeFindings(Findings findings, JsonWriter json) {
    json.name("status").text(findings.status().name());
    for (Part part : findings.parts()) {
      writePart(part, json);
    }
  }

  private static void writePart(Part part, JsonWriter json) {
    if (part instanceof Part.Solution solution) {
      json.name("length").number(solution.length());
      writeMeasure("cost", solution.cost(), json);
      if (solution.path() instanceof Part.Path.Moves moves) {
        json.name("moves").texts(moves.names());
      } else if (solution.path() instanceof Part.Path.Corners corners) {
        writeCells(corners.cells(), json.name("corners"));
      }
      json.name("optimal").flag(solution.optimal());
    } else if (part instanceof Part.LowerBound bound) {
      json.name("lowerBound").measure(bound.value());
    } else if (part instanceof Part.Verified verified) {
      json.name("length").number(verified.length());
      writeMeasure("cost", verified.cost(), json);
    } else if (part instanceof Part.Score score) {
      json.name("par").measure(score.par());
      writeMeasure("wasted", score.wasted(), json);
    } else if (part instanceof Part.Reason reason) {
      json.name("reason").text(reason.text());
    } else if (part instanceof Part.Problem problem) {
      json.name("error").beginObject();
      if (problem.field() != null) {
        json.name("field").text(problem.field());
      }
      json.name("message").text(problem.message());
      json.endObject();
    } else if (part instanceof Part.Analysis analysis) {
      writeAnalysis(analysis, json);
    } else if (part instanceof Part.Generated generated) {
      JsonTree.write(generated.puzzle(), json.name("puzzle"));
    } else if (part instanceof Part.Visited visited) {
      writeCells(visited.cells(), json.name("visited"));
    } else if (part instanceof Part.Answers answers) {
      json.name("answers").beginArray();
      for (Answer answer : answers.each()) {
        json.beginObject();
        writeFindings(answer, json);
        json.endObject();
      }
      json.endArray();
    }
  }

  /** The field {@code analysis}, as a result has it. */
  public static void writeAnalysis(Part.Analysis analysis, JsonWriter json) {
    json.name("analysis").beginObject();
    if (analysis.optimalSolutions() != null) {
      json.name("optimalSolutions").number(analysis.optimalSolutions());
    }
    if (analysis.bestMoves() != null) {
      json.name("bestMoves").texts(analysis.bestMoves());
    }
    if (analysis.canGetStuck() != null) {
      json.name("canGetStuck").flag(analysis.canGetStuck());
    }
    if (analysis.stuckAfter() != null) {
      json.name("stuckAfter").texts(analysis.stuckAfter());
    }
    json.endObject();
  }

  private static void writeCells(int[] cells, JsonWriter json) {
    json.beginArray();
    for (int at = 0; at < cells.length; at += 2) {
      json.beginArray();
      json.number(cells[at]);
      json.number(cells[at + 1]);
      json.endArray();
    }
    json.endArray();
  }

  private static void writeMeasure(String name, @Nullable Double value, JsonWriter json) {
    if (value != null) {
      json.name(name).measure(value);
    }
  }
}
