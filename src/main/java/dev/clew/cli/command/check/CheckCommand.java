package dev.clew.cli.command.check;

import dev.clew.cli.batch.LocalSolver;
import dev.clew.cli.batch.ThreadsOption;
import dev.clew.cli.input.Input;
import dev.clew.cli.input.InputOptions;
import dev.clew.cli.output.Output;
import dev.clew.cli.output.Terminal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "check",
    description = {
      "Proves the par of every level in some files or folders.",
      "Fails if a level is unsolvable, invalid or unproved, if its par is not its meta.par, or if"
          + " two levels have one id."
    },
    footerHeading = "%nExamples:%n",
    footer = {
      "  clew check examples/levels",
      "  clew check examples/levels --require par,never-stuck --rank --json"
    })
public final class CheckCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "PATH",
      arity = "1..*",
      description = "A file, or a folder to search for files of levels.")
  List<Path> paths = new ArrayList<>();

  @Option(
      names = "--require",
      paramLabel = "RULE",
      split = ",",
      description =
          "Also fail a level that records no par (par), has more than one optimal solution"
              + " (unique), or lets a player get stuck (never-stuck).")
  Set<Requirement> required = new HashSet<>();

  @Option(
      names = "--rank",
      description = "List the easiest first: by par, then by most optimal solutions.")
  boolean rank;

  @Option(names = "--json", description = "Print one JSON object for each level, and no table.")
  boolean json;

  @Mixin InputOptions options;
  @Mixin ThreadsOption threads;

  @Override
  public Integer call() throws InterruptedException {
    List<CheckedLevel> levels = failingRepeatedIds(checkAll());
    if (levels.isEmpty()) {
      Terminal.warn("found no levels in " + paths);
      return ExitCode.SOFTWARE;
    }
    CheckReport report = new CheckReport(levels, rank);
    System.out.print(json ? report.asJsonLines() : report.asTable());
    int status = ExitCode.OK;
    for (CheckedLevel level : levels) {
      for (String fault : level.faults()) {
        Terminal.warn(level.place() + ": level " + level.id() + ": " + fault);
        status = ExitCode.SOFTWARE;
      }
    }
    return status;
  }

  private List<CheckedLevel> checkAll() throws InterruptedException {
    LocalSolver local = threads.solver();
    // A file that is reached twice is checked once, or its ids would seem to repeat.
    Map<Path, Path> files = new LinkedHashMap<>();
    paths.forEach(path -> levelFiles(path).forEach(file -> files.putIfAbsent(real(file), file)));
    List<CheckedLevel> levels = new ArrayList<>();
    if (files.isEmpty()) {
      return levels; // Opening no files would read standard input.
    }
    Input input = options.open(List.copyOf(files.values()), local.limits().requestBytes());
    try (Output progress = new Output()) {
      local.runAll(
          input::next,
          item -> item.entry().bytes(),
          new LevelChecker(local.solver(), required, rank)::check,
          level -> {
            levels.add(level);
            progress.countOne();
          });
    }
    return levels;
  }

  /**
   * Fails each level whose id an earlier one has. An explicit {@code id} must be unique across all
   * files. A title or a position need only be unique in its own file.
   */
  private static List<CheckedLevel> failingRepeatedIds(List<CheckedLevel> levels) {
    Map<List<String>, CheckedLevel> firstWithId = new HashMap<>();
    List<CheckedLevel> judged = new ArrayList<>();
    for (CheckedLevel level : levels) {
      List<String> key = List.of(level.hasOwnId() ? "" : level.file(), level.id());
      CheckedLevel first = firstWithId.putIfAbsent(key, level);
      judged.add(first == null ? level : level.withFault("has the same id as " + first.place()));
    }
    return judged;
  }

  private static Path real(Path file) {
    try {
      return file.toRealPath();
    } catch (IOException missing) {
      return file;
    }
  }

  private static List<Path> levelFiles(Path path) {
    if (!Files.isDirectory(path)) {
      return List.of(path);
    }
    try (Stream<Path> all = Files.walk(path, FileVisitOption.FOLLOW_LINKS)) {
      return all.filter(file -> !Files.isDirectory(file) && isLevelFile(path.relativize(file)))
          .sorted()
          .toList();
    } catch (IOException | UncheckedIOException failure) {
      throw new IllegalStateException("cannot list everything in the folder " + path, failure);
    }
  }

  /** Hidden files and folders, such as {@code .git}, are skipped. */
  private static boolean isLevelFile(Path file) {
    return Input.isPuzzleFile(file) && !("/" + file).contains("/.");
  }
}
