package dev.clew.cli.command;

import dev.clew.cli.input.Input;
import dev.clew.cli.input.InputOptions;
import dev.clew.cli.output.Presenter;
import dev.clew.cli.output.Terminal;
import dev.clew.puzzle.Field;
import dev.clew.puzzle.InvalidInput;
import dev.clew.search.algorithm.Algorithm;
import dev.clew.solve.task.Solve;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;

/** The input and output that {@code solve} and {@code send} share. */
public final class BatchOptions {
  @Parameters(
      paramLabel = "FILE",
      description =
          "Requests as JSON or JSON Lines; or a maze, tile boards, Rush Hour lines or a Sokoban pack"
              + " as text. None, or -, is standard input.")
  List<Path> files = new ArrayList<>();

  @Mixin InputOptions input;

  @Option(names = "--json", description = "Print one JSON result a line, even on a terminal.")
  boolean json;

  @Option(
      names = "--svg",
      paramLabel = "FILE",
      description =
          "Also draw the solution into this file. Request 2 goes to NAME-2.svg, and so on.")
  @Nullable Path svg;

  @Option(
      names = "--algorithm",
      paramLabel = "NAME",
      converter = AlgorithmName.class,
      description = "Use this one, such as bfs or dfs-any, for each request that would use auto.")
  @Nullable Algorithm algorithm;

  static final class AlgorithmName implements ITypeConverter<@Nullable Algorithm> {
    @Override
    public @Nullable Algorithm convert(String name) {
      try {
        return Solve.algorithmOf(Field.named("", name));
      } catch (InvalidInput mistake) {
        throw new TypeConversionException(mistake.getMessage());
      }
    }
  }

  public Input open(int maxRequestBytes) {
    requireSvgName(svg, input);
    return input.open(files, maxRequestBytes).using(algorithm).tracing(svg != null);
  }

  /** Someone who takes {@code --svg} for a flag would overwrite the puzzle file that follows it. */
  static void requireSvgName(@Nullable Path svg, InputOptions options) {
    if (svg != null && !svg.toString().matches("(?is).*\\.svg")) {
      throw options.wrongCall("--svg needs a name that ends in .svg, not " + svg);
    }
  }

  public Presenter presenter() {
    boolean judged = !json && input.format != null && input.format.hasJudge();
    return new Presenter(judged ? input.format : null, Terminal.screen().orElse(null), json, svg);
  }
}
