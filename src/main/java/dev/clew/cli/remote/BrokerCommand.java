package dev.clew.cli.remote;

import dev.clew.broker.EmbeddedKafka;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(
    name = "broker",
    description = "Runs a real, one-node Apache Kafka on 127.0.0.1, until Ctrl-C.",
    footerHeading = "%nExample:%n",
    footer = {
      "  clew broker --data ./kafka-data &",
      "  KAFKA_BOOTSTRAP_SERVERS=127.0.0.1:9092 clew serve"
    })
public final class BrokerCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "Where clients connect; 0 for any free port. Default: ${DEFAULT-VALUE}.")
  private int port = 9092;

  @Option(
      names = "--data",
      paramLabel = "DIR",
      description = "Keep topics in this folder. Default: a temporary one, deleted on exit.")
  private @Nullable Path data;

  @Option(
      names = "--set",
      paramLabel = "KEY=VALUE",
      description = "A Kafka broker property, such as message.max.bytes=20000000.")
  private Map<String, String> properties = new LinkedHashMap<>();

  @Override
  public Integer call() throws IOException {
    if (port < 0 || port > 65535) {
      throw new ParameterException(spec.commandLine(), "--port must be from 0 to 65535.");
    }
    EmbeddedKafka kafka = EmbeddedKafka.start(port, data, properties);
    Runtime.getRuntime().addShutdownHook(new Thread(kafka::close));
    System.out.println("Kafka is ready on " + kafka.address());
    kafka.awaitClose();
    return ExitCode.OK;
  }
}
