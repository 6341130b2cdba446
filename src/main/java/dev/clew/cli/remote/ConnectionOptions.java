package dev.clew.cli.remote;

import dev.clew.client.Exchange;
import dev.clew.kafka.KafkaSettings;
import java.time.Duration;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** How the commands that talk to a running service reach it. */
public final class ConnectionOptions {
  /** Longer than the longest search that is allowed by default, plus a failover. */
  public static final int USUAL_WAIT_SECONDS = 90;

  @Spec(Spec.Target.MIXEE)
  private CommandSpec spec;

  @Option(
      names = "--wait",
      paramLabel = "SECONDS",
      description = "Give up when no result has come for this long. Default: ${DEFAULT-VALUE}.")
  private int waitSeconds = USUAL_WAIT_SECONDS;

  Exchange open() {
    if (waitSeconds < 1) {
      throw new ParameterException(spec.commandLine(), "--wait must be at least 1.");
    }
    return Exchange.open(KafkaSettings.from(System::getenv), Duration.ofSeconds(waitSeconds));
  }
}
