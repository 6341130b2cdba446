package dev.clew.cli.command.generate;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.util.stream.Collectors.joining;

import dev.clew.cli.batch.LocalSolver;
import dev.clew.cli.input.Input;
import dev.clew.cli.input.InputOptions;
import dev.clew.format.picture.Summary;
import dev.clew.format.text.TextFormat;
import dev.clew.puzzle.Field;
import dev.clew.solve.Request;
import dev.clew.solve.result.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A folder of tests for a judge: {@code 1.in} with its answer {@code 1.out}, and so on. */
final class JudgeFiles {
  private final TextFormat judge;
  private final InputOptions options;
  private final Path folder;
  private final LocalSolver local;
  private final List<String> boards = new ArrayList<>();
  private int tests;

  JudgeFiles(TextFormat judge, InputOptions options, Path folder, LocalSolver local) {
    this.judge = judge;
    this.options = options;
    this.folder = folder;
    this.local = local;
  }

  /** The kind of puzzle that a judge takes. */
  static String kindFor(TextFormat judge) {
    return switch (judge) {
      case P1379 -> "tiles";
      case CSES1193 -> "maze";
      default -> "knights";
    };
  }

  /** The knights judges take many boards in one file, and the others one puzzle. */
  void add(Request request) {
    Field puzzle = request.puzzle();
    switch (judge) {
      case P1379 -> write(eightPuzzle(puzzle));
      case CSES1193 -> write(labyrinth(puzzle));
      case UVA10422 -> boards.add(lines(puzzle.get("board")).replace('*', ' '));
      default -> boards.add(lines(puzzle.get("board")));
    }
  }

  /** Returns the number of tests written. */
  int finish() {
    if (!boards.isEmpty()) {
      write(boards.size() + "\n" + String.join("", boards));
    }
    return tests;
  }

  private static String lines(Field rows) {
    return rows.items().stream().map(row -> row.asString() + "\n").collect(joining());
  }

  private static String eightPuzzle(Field puzzle) {
    return puzzle.get("board").items().stream()
        .flatMap(row -> row.items().stream())
        .map(Field::asName)
        .collect(joining("", "", "\n"));
  }

  private static String labyrinth(Field puzzle) {
    Field grid = puzzle.get("grid");
    int width = grid.get(0).asString().length();
    char[] cells = lines(grid).replace('S', 'A').replace('G', 'B').replace(' ', '.').toCharArray();
    mark('A', puzzle.get("start"), cells, width);
    mark('B', puzzle.get("goal"), cells, width);
    return grid.size() + " " + width + "\n" + new String(cells);
  }

  /** A {@code start} or {@code goal} field overrides the grid's mark. */
  private static void mark(char letter, Field cell, char[] cells, int width) {
    if (cell.isPresent()) {
      for (int at = 0; at < cells.length; at++) {
        cells[at] = cells[at] == letter ? '.' : cells[at];
      }
      int row = cell.get("row").asInt(0, cells.length);
      cells[row * (width + 1) + cell.get("col").asInt(0, width)] = letter;
    }
  }

  private void write(String input) {
    tests++;
    Path file = folder.resolve(tests + ".in");
    try {
      Files.createDirectories(folder);
      Files.writeString(file, input, CREATE_NEW);
      Files.writeString(folder.resolve(tests + ".out"), answersTo(file), CREATE_NEW);
    } catch (IOException failure) {
      throw new IllegalStateException("cannot write test " + tests + " in " + folder, failure);
    }
  }

  /** The file is read back and solved, so the answers are to what was written. */
  private String answersTo(Path file) {
    StringBuilder answers = new StringBuilder();
    Input input = options.open(List.of(file), local.limits().requestBytes());
    for (Input.Item item = input.next(); item != null; item = input.next()) {
      Result result = local.solver().solve(item.decode());
      String verdict =
          judge
              .verdict(result)
              .orElseThrow(() -> new IllegalStateException(file + ": " + Summary.of(result)));
      answers.append(verdict).append('\n');
    }
    return answers.toString();
  }
}
