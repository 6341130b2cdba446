package dev.clew.cli.demo;

import dev.clew.cli.input.Input;
import dev.clew.cli.output.AnsweredRequest;
import dev.clew.cli.output.TextTable;
import dev.clew.cli.remote.ConnectionOptions;
import dev.clew.cli.remote.RemoteSolver;
import dev.clew.client.Exchange;
import dev.clew.format.picture.Summary;
import dev.clew.kafka.KafkaSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;

@Command(
    name = "demo",
    description =
        "Starts a broker and the service on 127.0.0.1, sends the examples through Kafka, and keeps"
            + " serving until Ctrl-C.",
    footerHeading = "%nExample:%n",
    footer = "  clew demo --exit")
public final class DemoCommand implements Callable<Integer> {
  @Option(names = "--exit", description = "Stop once the examples are answered.")
  private boolean exit;

  @Override
  public Integer call() throws IOException, InterruptedException {
    Path home = Path.of(System.getProperty("clew.home"));
    try (DemoStack stack = new DemoStack()) {
      Runtime.getRuntime().addShutdownHook(new Thread(stack::close));
      System.out.println("Starting Kafka...");
      String broker = stack.startKafka();
      System.out.println("Starting the service. The first run builds its lookup tables...");
      ServiceProcess service = stack.startService(home, broker);
      service.awaitReady();

      System.out.println("Sending the examples through Kafka on " + broker + "...\n");
      List<AnsweredRequest> answers = send(examples(home), broker);
      System.out.println(tableOf(answers));
      if (exit) {
        System.out.println("To send puzzles of your own, run the demo without --exit.");
        boolean wrong = answers.stream().anyMatch(answer -> answer.result().status().isError());
        return wrong ? ExitCode.SOFTWARE : ExitCode.OK;
      }
      System.out.print(invitation(home, broker, service.url()));
      service.awaitExit();
      return ExitCode.SOFTWARE;
    }
  }

  private static List<Path> examples(Path home) throws IOException {
    try (Stream<Path> files = Files.list(home.resolve("examples"))) {
      return files
          .filter(Files::isRegularFile)
          .filter(file -> !String.valueOf(file.getFileName()).matches("\\..*|.*\\.md"))
          .sorted()
          .toList();
    }
  }

  private static List<AnsweredRequest> send(List<Path> files, String broker) {
    KafkaSettings settings = KafkaSettings.from(Map.of("KAFKA_BOOTSTRAP_SERVERS", broker)::get);
    List<AnsweredRequest> answers = new ArrayList<>();
    try (var exchange =
        Exchange.open(settings, Duration.ofSeconds(ConnectionOptions.USUAL_WAIT_SECONDS))) {
      new RemoteSolver<AnsweredRequest>(exchange, (answer, json) -> answer, answers::add)
          .solveAll(new Input(files, null, RemoteSolver.maxRequestBytes()));
    }
    return answers;
  }

  private static TextTable tableOf(List<AnsweredRequest> answers) {
    TextTable table = new TextTable("<<<<", "FILE", "ID", "STATUS", "ANSWER");
    for (AnsweredRequest answer : answers) {
      table.add(
          String.valueOf(answer.item().file().getFileName()),
          answer.result().id(),
          answer.result().status().name(),
          Summary.of(answer.result()));
    }
    return table;
  }

  private static String invitation(Path home, String broker, String url) {
    boolean inCheckout = home.startsWith(Path.of("target").toAbsolutePath());
    String clew = inCheckout ? "./clew" : "'" + home.resolve("bin/clew") + "'";
    return """
    The service is running. To send your own, from another terminal:

      export KAFKA_BOOTSTRAP_SERVERS=%s
      echo '{"puzzle": {"type": "maze", "grid": ["S.#", "..G"]}}' | %s send
      %s load

    Any Kafka client can write to puzzle-requests and read puzzle-results.
    Metrics are at %s/q/metrics. Ctrl-C stops everything.
    """
        .formatted(broker, clew, clew, url);
  }
}
