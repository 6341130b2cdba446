package dev.clew.cli.command.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.clew.cli.output.Terminal;
import dev.clew.cli.output.TextTable;
import dev.clew.format.json.JsonWriter;
import dev.clew.format.json.ResultJson;
import dev.clew.format.picture.Summary;
import dev.clew.puzzle.UserText;
import dev.clew.search.analysis.OptimalPaths;
import java.util.List;

/** The checked levels, as a table or as JSON Lines: in input order, or ranked. */
final class CheckReport {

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
    return solutions >= OptimalPaths.MANY ? "over 9e15" : Summary.count(solutions);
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
      lines.append(asJson(levels.get(at), ranks[at])).append('\n');
    }
    return lines.toString();
  }

  private static String asJson(CheckedLevel level, int rank) {
    JsonWriter json = new JsonWriter();
    json.name("id").text(level.id());
    json.name("file").text(level.file());
    json.name("line").number(level.line());
    json.name("passed").flag(level.faults().isEmpty());
    if (level.par() != null) {
      json.name("par").measure(level.par());
    }
    json.name("parCompared").flag(level.parCompared());
    if (level.analysis() != null) {
      ResultJson.writeAnalysis(level.analysis(), json);
    }
    if (rank > 0) {
      json.name("rank").number(rank);
    }
    json.name("faults").texts(level.faults());
    return new String(Terminal.safeJson(json.toBytes()), UTF_8);
  }
}
