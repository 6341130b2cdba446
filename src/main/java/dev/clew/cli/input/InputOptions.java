package dev.clew.cli.input;

import dev.clew.format.text.TextFormat;
import dev.clew.format.text.TileOrder;
import dev.clew.format.text.source.TextOptions;
import dev.clew.puzzle.UserText;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** How a command that reads requests is told what its files hold. */
public final class InputOptions {
  @Spec(Spec.Target.MIXEE)
  CommandSpec command;

  @Option(
      names = "--format",
      paramLabel = "F",
      description =
          "Read maze, tiles, rush, sokoban, movingai, scoi2005, uva10422, p1379 or cses1193."
              + " Without it, each file's name and text tell its format.")
  public @Nullable TextFormat format;

  @Option(
      names = "--wall",
      paramLabel = "CHARS",
      description = "In a maze file, these characters are walls, and all others are floor.")
  @Nullable String wall;

  @Option(
      names = "--floor",
      paramLabel = "CHARS",
      description = "In a maze file, these characters are floor, and all others are walls.")
  @Nullable String floor;

  @Option(
      names = "--start",
      paramLabel = "CELL",
      description = "A maze file's start: its character, or ROW,COL counted from 0.")
  @Nullable String start;

  @Option(
      names = "--goal",
      paramLabel = "CELL",
      description =
          "A maze file's goal, as for --start. For tiles: blank-last, blank-first or snail.")
  @Nullable String goal;

  public ParameterException wrongCall(String message) {
    return new ParameterException(command.commandLine(), UserText.visible(message));
  }

  /** No files means standard input. One that is missing is a wrong call, before any is read. */
  public Input open(List<Path> files, int maxRequestBytes) {
    for (Path file : files) {
      if (!file.equals(Input.STANDARD_INPUT) && (!Files.exists(file) || Files.isDirectory(file))) {
        String cause = Files.exists(file) ? " is a folder, not a file" : ": no such file";
        throw wrongCall(file + cause);
      }
    }
    List<Path> all = files.isEmpty() ? List.of(Input.STANDARD_INPUT) : files;
    return new Input(all, format, textOptions(), maxRequestBytes);
  }

  private TextOptions textOptions() {
    if (!isCell(start)) {
      throw wrongCall("--start takes one character, or ROW,COL; not " + start);
    }
    if (!isCell(goal) && TileOrder.named(goal).isEmpty()) {
      throw wrongCall(
          "--goal takes one character, ROW,COL, blank-last, blank-first or snail; not " + goal);
    }
    if ("".equals(wall) || "".equals(floor)) {
      throw wrongCall("--wall and --floor take at least one character");
    }
    String floors = Objects.requireNonNullElse(floor, "");
    if (wall != null && wall.codePoints().anyMatch(character -> floors.indexOf(character) >= 0)) {
      throw wrongCall("no character can be in both --wall and --floor");
    }
    return new TextOptions(wall, floor, start, goal);
  }

  private static boolean isCell(@Nullable String option) {
    return option == null || option.codePoints().count() == 1 || TextOptions.cellOf(option) != null;
  }
}
