package dev.clew.cli.command;

import dev.clew.cli.batch.LocalSolver;
import dev.clew.cli.input.Input;
import dev.clew.cli.input.InputOptions;
import dev.clew.cli.output.Terminal;
import dev.clew.format.picture.Summary;
import dev.clew.puzzle.InvalidInput;
import dev.clew.search.algorithm.Algorithm;
import dev.clew.solve.Request;
import dev.clew.solve.Submission;
import dev.clew.solve.result.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "compare",
    description = "Runs every algorithm on a puzzle, and shows what each found and what it cost.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  clew compare examples/rooms.txt",
      "  clew compare examples/rooms.txt --svg rooms.svg"
    })
public final class CompareCommand implements Callable<Integer> {
  private static final int USUAL_TIMEOUT_MS = 2000;
  private static final long WARM_UP_NANOS = 150_000_000;

  @Parameters(
      paramLabel = "FILE",
      description = "Puzzles of any kind, in any format that solve reads; - is standard input.")
  Path file = Input.STANDARD_INPUT;

  @Option(
      names = "--timeout-ms",
      paramLabel = "MS",
      description = "Time for each algorithm. Default: the request's timeoutMs, else 2000.")
  @Nullable Integer timeoutMs;

  @Option(
      names = "--svg",
      paramLabel = "FILE",
      description = "Also draw the algorithms side by side as they explore the first maze.")
  @Nullable Path svg;

  @Mixin InputOptions options;

  @Override
  public Integer call() {
    if (timeoutMs != null && timeoutMs < 1) {
      throw options.wrongCall("--timeout-ms must be at least 1, not " + timeoutMs);
    }
    BatchOptions.requireSvgName(svg, options);
    LocalSolver local = new LocalSolver(1);
    Input input = options.open(List.of(file), local.limits().requestBytes());
    Input.Item item = input.next();
    if (item == null) {
      throw new IllegalStateException(file + " holds no puzzle");
    }
    int status = ExitCode.OK;
    for (; item != null; item = input.next()) {
      Submission submission = limited(item.decode(), local.limits().maxTimeoutMs());
      Result auto = Comparison.fastestRun(local.solver(), submission, WARM_UP_NANOS);
      if (submission instanceof Request request && !auto.status().isError()) {
        Comparison comparison = new Comparison(local.solver(), request, WARM_UP_NANOS);
        System.out.println(comparison.report(auto));
        if (svg != null && item.position() == 1) {
          draw(comparison, svg);
        }
      } else {
        Terminal.warn(item.fileName() + ": " + Summary.of(auto));
        status = ExitCode.SOFTWARE;
      }
    }
    return status;
  }

  private static void draw(Comparison comparison, Path file) {
    try {
      Files.writeString(file, comparison.picture());
    } catch (IOException failure) {
      throw new IllegalStateException("cannot write the picture " + file, failure);
    }
  }

  private Submission limited(Submission submission, int longest) {
    if (!(submission instanceof Request request)) {
      return submission;
    }
    int own = Objects.requireNonNullElse(request.timeoutMs(), Math.min(longest, USUAL_TIMEOUT_MS));
    try {
      Request plain = request.with("trace", null).withAlgorithm(null);
      // This throws for a task that takes no algorithm.
      plain.withAlgorithm(Algorithm.BFS);
      return plain.withTimeoutMs(Objects.requireNonNullElse(timeoutMs, own));
    } catch (InvalidInput mistake) {
      return new Submission.Rejected(request.id(), request.meta(), mistake);
    }
  }
}
