package dev.clew.cli.input;

import dev.clew.format.text.TextFormat;
import dev.clew.puzzle.UserText;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** How a command that reads requests is told their format. */
public final class InputOptions {
  @Spec(Spec.Target.MIXEE)
  CommandSpec command;

  @Option(
      names = "--format",
      paramLabel = "F",
      description =
          "Read a text format: maze, scoi2005, uva10422, p1379, cses1193 or movingai. Without it:"
              + " JSON, a drawn maze, or a .scen file.")
  public @Nullable TextFormat format;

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
    return new Input(all, format, maxRequestBytes);
  }
}
