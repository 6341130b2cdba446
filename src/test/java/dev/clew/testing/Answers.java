package dev.clew.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.clew.format.json.RequestJson;
import dev.clew.format.json.ResultJson;
import dev.clew.solve.Limits;
import dev.clew.solve.Solver;
import dev.clew.solve.Submission;
import dev.clew.tables.Tables;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;

/** Requests answered in this process, from bytes to bytes. */
public final class Answers {
  public static final ObjectMapper JSON = new ObjectMapper();
  public static final Tables TABLES =
      new Tables(Path.of("target", "test-tables"), 200 << 20, Tables.Listener.SILENT);
  public static final Solver SOLVER = withMemory(256 << 20);
  public static final RequestJson READER = new RequestJson(4 << 20);

  private Answers() {}

  public static Solver withMemory(long searchBytes) {
    return new Solver(new Limits(60_000, 60_000, searchBytes, 3 * searchBytes, 0), TABLES);
  }

  /** JSON written with single quotes, which read better inside Java's. */
  public static String json(String singleQuoted) {
    return singleQuoted.replace('\'', '"');
  }

  public static Submission read(String singleQuoted) {
    return READER.read(json(singleQuoted).getBytes(UTF_8), () -> "unnamed");
  }

  public static JsonNode to(String singleQuoted) {
    return to(read(singleQuoted), SOLVER);
  }

  public static JsonNode to(JsonNode request) {
    return to(request.toString().getBytes(UTF_8));
  }

  public static JsonNode to(byte[] request) {
    return to(READER.read(request, () -> "unnamed"), SOLVER);
  }

  public static JsonNode to(Submission submission, Solver solver) {
    return parse(new String(ResultJson.write(solver.solve(submission)), UTF_8));
  }

  public static JsonNode parse(String json) {
    try {
      return JSON.readTree(json);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
