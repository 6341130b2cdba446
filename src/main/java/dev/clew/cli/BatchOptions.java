package dev.clew.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The input and output that {@code solve} and {@code send} share. */
final class BatchOptions {
  @Parameters(
      paramLabel = "FILE",
      description =
          "A JSON request, an array of them, JSON Lines or a drawn maze. None, or -, is standard"
              + " input.")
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

  Input open(int maxRequestBytes) {
    return input.open(files, maxRequestBytes);
  }

  Presenter presenter() {
    boolean judged = !json && input.format != null && input.format.hasJudge();
    return new Presenter(judged ? input.format : null, Terminal.screen().orElse(null), json, svg);
  }
}
