package dev.clew.cli.command.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.clew.cli.output.TextTable;
import dev.clew.format.json.Json;
import dev.clew.format.json.ResultJson;
import dev.clew.format.picture.Summary;
import dev.clew.puzzle.UserText;
import java.io.IOException;
import java.util.List;

/** The checked levels, as a table or as JSON Lines: in input order, or ranked. */
final class CheckReport {
  /** The most optimal solutions that an analysis tells apart. */
  private static final long MOST_COUNTED = (1L << 53) - 1;

  private final List<CheckedLevel> levels;
  private final boolean ranked;

  /** For each level, from 1. Levels that tie share a rank, and one with no par has 0. */
  private final int[] ranks;

  CheckReport(List<CheckedLevel> checked, boolean ranked) {
    this.levels = ranked ? checked.stream().sorted(CheckedLevel.EASIEST_FIRST).toList() : checked;
    this.ranked = ranked;
    this.ranks = new int[levels.size()];
    for (int at = 0; ranked && at < ranks.length && levels.get(at).par() != null; at++) {
      boolean tied =
          at > 0 && CheckedLevel.EASIEST_FIRST.compare(levels.get(at - 1), levels.get(at)) == 0;
      ranks[at] = tied ? ranks[at - 1] : at + 1;
    }
  }

  static String count(long solutions) {
    return solutions >= MOST_COUNTED ? "over 9e15" : Summary.count(solutions);
  }

  String asTable() {
    TextTable table =
        ranked
            ? new TextTable("><<>><", "RANK", "FILE", "LEVEL", "PAR", "SOLUTIONS", "CHECK")
            : new TextTable("<<><", "FILE", "LEVEL", "PAR", "CHECK");
    for (int at = 0; at < ranks.length; at++) {
      CheckedLevel level = levels.get(at);
      String id = UserText.visible(level.id());
      String par = level.par() == null ? "-" : Summary.measure(level.par());
      if (ranked) {
        String rank = ranks[at] == 0 ? "-" : Integer.toString(ranks[at]);
        String solutions = level.solutions() == null ? "-" : count(level.solutions());
        table.add(rank, level.place(), id, par, solutions, verdictOn(level));
      } else {
        table.add(level.place(), id, par, verdictOn(level));
      }
    }
    return table + totals();
  }

  private static String verdictOn(CheckedLevel level) {
    if (level.faults().isEmpty()) {
      return level.parCompared() ? "ok" : "solvable, no par recorded";
    }
    return UserText.visible(String.join("; ", level.faults()));
  }

  private String totals() {
    long passed = levels.stream().filter(level -> level.faults().isEmpty()).count();
    long ok =
        levels.stream().filter(level -> level.faults().isEmpty() && level.parCompared()).count();
    String rest = ", and " + (passed - ok) + " solvable with no par to compare";
    return ok + " of " + levels.size() + " levels ok" + (passed == ok ? "" : rest) + "\n";
  }

  String asJsonLines() {
    StringBuilder lines = new StringBuilder();
    for (int at = 0; at < ranks.length; at++) {
      CheckedLevel level = levels.get(at);
      int rank = ranks[at];
      String line = new String(Json.object(json -> write(level, rank, json)), UTF_8);
      // The escapes that keep a terminal safe are JSON too.
      lines.append(UserText.visible(line)).append('\n');
    }
    return lines.toString();
  }

  private static void write(CheckedLevel level, int rank, JsonGenerator json) throws IOException {
    json.writeStringField("id", level.id());
    json.writeStringField("file", level.file());
    json.writeNumberField("line", level.line());
    json.writeBooleanField("passed", level.faults().isEmpty());
    if (level.par() != null) {
      json.writeFieldName("par");
      ResultJson.writeMeasure(level.par(), json);
    }
    json.writeBooleanField("parCompared", level.parCompared());
    if (level.analysis() != null) {
      ResultJson.writeAnalysis(level.analysis(), json);
    }
    if (rank > 0) {
      json.writeNumberField("rank", rank);
    }
    json.writeFieldName("faults");
    json.writeArray(level.faults().toArray(String[]::new), 0, level.faults().size());
  }
}
