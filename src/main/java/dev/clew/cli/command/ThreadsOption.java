package dev.clew.cli.command;

import dev.clew.cli.batch.LocalSolver;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** How many requests a command solves at once. */
final class ThreadsOption {
  private static final int MOST = 1024;

  @Spec(Spec.Target.MIXEE)
  CommandSpec command;

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "Requests to solve at once. Default: one for each core.")
  int threads = Math.min(MOST, Runtime.getRuntime().availableProcessors());

  LocalSolver solver() {
    if (threads < 1 || threads > MOST) {
      throw new ParameterException(
          command.commandLine(), "--threads must be from 1 to " + MOST + ", not " + threads);
    }
    return new LocalSolver(threads);
  }
}
