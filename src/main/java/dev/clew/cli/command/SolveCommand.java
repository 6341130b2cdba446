package dev.clew.cli.command;

import dev.clew.cli.batch.LocalSolver;
import dev.clew.cli.batch.ThreadsOption;
import dev.clew.cli.input.Input;
import dev.clew.cli.input.InputOptions;
import dev.clew.cli.output.Output;
import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "solve",
    description = "Solves puzzles here, with no broker. Results come in input order.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  clew solve examples/knights.json",
      "  clew solve examples/maze.txt --svg maze.svg",
      "  echo 283104765 | clew solve --format p1379"
    })
public final class SolveCommand implements Callable<Integer> {
  @Mixin BatchOptions batch;
  @Mixin ThreadsOption threads;

  /**
   * The command for a call that has only files, all of which exist; else empty. Such a call needs
   * no parsing, and starting picocli would take about as long as all the rest of a small one.
   */
  public static Optional<SolveCommand> ofPlainCall(String... args) {
    if (args.length == 0 || !args[0].equals("solve")) {
      return Optional.empty();
    }
    SolveCommand command = new SolveCommand();
    command.threads = new ThreadsOption();
    command.batch = new BatchOptions();
    command.batch.input = new InputOptions();
    for (String name : Arrays.copyOfRange(args, 1, args.length)) {
      if (!name.equals("-") && (name.startsWith("-") || !new File(name).isFile())) {
        return Optional.empty();
      }
      command.batch.files.add(Path.of(name));
    }
    return Optional.of(command);
  }

  @Override
  public Integer call() throws InterruptedException {
    LocalSolver solver = threads.solver();
    Input input = batch.open(solver.limits().requestBytes()).grouping(Input.LOCAL_RESULT_BYTES);
    try (Output output = new Output()) {
      solver.solveAll(input, batch.presenter()::present, output::print);
      return output.exitStatus();
    }
  }
}
