package dev.clew.cli.command;

import dev.clew.cli.batch.LocalSolver;
import dev.clew.cli.input.Input;
import dev.clew.cli.input.InputOptions;
import dev.clew.cli.output.Output;
import dev.clew.cli.output.Terminal;
import dev.clew.cli.output.TextTable;
import dev.clew.format.picture.Summary;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "check",
    description = {
      "Proves the par of every level in some files or folders.",
      "Fails if a level is unsolvable, invalid or unproved, or if its par is not its meta.par."
    },
    footerHeading = "%nExample:%n",
    footer = "  clew check examples/levels")
public final class CheckCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "PATH",
      arity = "1..*",
      description = "A file, or a folder to search for .json, .jsonl, .txt and .maze files.")
  List<Path> paths = new ArrayList<>();

  @Mixin InputOptions options;
  @Mixin ThreadsOption threads;

  @Override
  public Integer call() throws InterruptedException {
    LocalSolver solver = threads.solver();
    List<Path> files = paths.stream().flatMap(path -> levelFiles(path).stream()).toList();
    List<CheckedLevel> levels = new ArrayList<>();
    if (!files.isEmpty()) {
      Input input = options.open(files, solver.limits().requestBytes());
      try (Output progress = new Output()) {
        solver.solveAll(
            input,
            CheckedLevel::of,
            level -> {
              levels.add(level);
              progress.print(new Output.Printed(null, null, false));
            });
      }
    }
    if (levels.isEmpty()) {
      Terminal.warn("found no levels in " + paths);
      return ExitCode.SOFTWARE;
    }
    return report(levels);
  }

  private static int report(List<CheckedLevel> levels) {
    TextTable table = new TextTable("<<><", "FILE", "LEVEL", "PAR", "CHECK");
    for (CheckedLevel level : levels) {
      String par = level.par() == null ? "-" : Summary.measure(level.par());
      table.add(level.place(), level.id(), par, Objects.requireNonNullElse(level.fault(), "ok"));
    }
    List<CheckedLevel> failed = levels.stream().filter(level -> level.fault() != null).toList();
    System.out.print(table);
    System.out.println((levels.size() - failed.size()) + " of " + levels.size() + " levels ok");
    failed.forEach(
        level -> Terminal.warn(level.place() + ": level " + level.id() + ": " + level.fault()));
    return failed.isEmpty() ? ExitCode.OK : ExitCode.SOFTWARE;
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

  /** Names that begin with a dot are tools' own, as files and as folders. */
  private static boolean isLevelFile(Path file) {
    return file.toString().matches("(?is)([^./][^/]*/)*[^./][^/]*\\.(json|jsonl|txt|maze)");
  }
}
