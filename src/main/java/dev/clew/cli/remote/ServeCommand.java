package dev.clew.cli.remote;

import dev.clew.cli.output.Terminal;
import dev.clew.service.Settings;
import dev.clew.service.startup.Preflight;
import io.quarkus.runtime.Quarkus;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;

@Command(
    name = "serve",
    description = {
      "Solves requests from a Kafka topic and publishes the results, until SIGTERM or Ctrl-C.",
      "It is set up by environment variables: KAFKA_BOOTSTRAP_SERVERS must be given, and"
          + " docs/settings.md lists the rest."
    },
    footerHeading = "%nExample:%n",
    footer = "  KAFKA_BOOTSTRAP_SERVERS=127.0.0.1:9092 clew serve")
public final class ServeCommand implements Callable<Integer> {
  @Override
  public Integer call() {
    if (Terminal.hasStandardError()) {
      // A wrong address would otherwise look like a hang, until the connection times out.
      System.err.println(
          "Connecting to Kafka at " + Settings.ofProcess().kafka().servers() + "...");
    }
    Preflight.check();
    // Quarkus would add settings from .env and config/ in this folder, which no other command
    // reads. Relative paths are unaffected: Java fixed their base when it started.
    System.setProperty("user.dir", System.getProperty("java.home"));
    Quarkus.run();
    return ExitCode.OK;
  }
}
