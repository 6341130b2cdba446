package dev.clew.cli.batch;

import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** How many requests a command solves at once. */
public final class ThreadsOption {
  private static final int MOST = 1024;

  @Spec(Spec.Target.MIXEE)
  CommandSpec command;

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "Requests to solve at once. Default, and most: one for each core.")
  int threads = MOST;

  public LocalSolver solver() {
    if (threads < 1 || threads > MOST) {
      throw new ParameterException(
          command.commandLine(), "--threads must be from 1 to " + MOST + ", not " + threads);
    }
    // Searches that shared a core would run out of time where they otherwise would not.
    return new LocalSolver(Math.min(threads, Runtime.getRuntime().availableProcessors()));
  }
}
