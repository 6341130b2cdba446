package dev.clew.cli.remote;

import dev.clew.cli.output.Progress;
import dev.clew.client.Exchange;
import dev.clew.client.load.Load;
import dev.clew.client.load.LoadStats;
import dev.clew.client.load.Mix;
import dev.clew.client.load.Sample;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletionException;
import me.tongfei.progressbar.ProgressBar;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(
    name = "load",
    description = {
      "Sends generated puzzles through Kafka at a steady rate, and reports throughput and latency,"
          + " whole and split into waiting, solving and the rest.",
      "It reads the KAFKA_ variables and topic names that serve does. It exits with 1 if a result"
          + " is missing, INVALID or FAILED."
    },
    footerHeading = "%nExample:%n",
    footer = {
      "  export KAFKA_BOOTSTRAP_SERVERS=127.0.0.1:9092",
      "  clew load --rate 500 --seconds 30 --mix knights=999,slow=1"
    })
public final class LoadCommand implements Callable<Integer> {
  private static final int MOST_A_SECOND = 10_000_000;
  private static final int MOST_SECONDS = 86_400;

  @Spec private CommandSpec spec;
  @Mixin private ConnectionOptions connection;

  @Option(names = "--rate", paramLabel = "N", description = "Requests a second. Default: 200.")
  private double rate = 200;

  @Option(names = "--seconds", paramLabel = "N", description = "How long to send for. Default: 10.")
  private int seconds = 10;

  @Option(
      names = "--mix",
      paramLabel = "KIND=WEIGHT",
      split = ",",
      defaultValue = "maze=4,knights=4,tiles=1,pieces=1",
      description = {
        "Quick kinds: maze, level, knights, tiles, pieces, blocks and sokoban. Searches that use all"
            + " their time: short (50 ms), slow (1.1 s) and long (30 s).",
        "Default: ${DEFAULT-VALUE}."
      })
  private Map<Sample, Double> weights = new EnumMap<>(Sample.class);

  @Option(names = "--seed", paramLabel = "N", description = "Chooses the puzzles. Default: 1.")
  private long seed = 1;

  @Override
  public Integer call() throws InterruptedException {
    require(rate > 0 && rate <= MOST_A_SECOND, "--rate must be above 0, and at most 10000000.");
    require(seconds > 0 && seconds <= MOST_SECONDS, "--seconds must be from 1 to 86400.");
    require(Mix.allows(weights), "--mix needs weights of 0 or more, and one above 0.");
    long requests = Math.max(1, Math.round(rate * seconds));
    LoadStats stats;
    try (Exchange exchange = connection.open();
        ProgressBar bar = Progress.bar("Answered", requests)) {
      Load load = new Load(exchange, new Mix(weights), seed, bar::step);
      Thread onCtrlC =
          new Thread(
              () -> {
                bar.close();
                System.out.print(load.soFar().report());
              });
      Runtime.getRuntime().addShutdownHook(onCtrlC);
      try {
        stats = load.run(requests, rate);
      } finally {
        Runtime.getRuntime().removeShutdownHook(onCtrlC);
      }
    }
    System.out.print(stats.report());
    if (stats.failure().isPresent()) {
      throw new CompletionException(stats.failure().get());
    }
    return stats.isClean() ? ExitCode.OK : ExitCode.SOFTWARE;
  }

  private void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new ParameterException(spec.commandLine(), otherwise);
    }
  }
}
