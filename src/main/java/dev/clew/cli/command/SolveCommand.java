package dev.clew.cli.command;

import dev.clew.cli.batch.LocalSolver;
import dev.clew.cli.batch.ThreadsOption;
import dev.clew.cli.input.Input;
import dev.clew.cli.output.Output;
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
