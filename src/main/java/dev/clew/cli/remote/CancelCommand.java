package dev.clew.cli.remote;

import dev.clew.client.CancelSender;
import dev.clew.format.json.CancelJson;
import dev.clew.kafka.KafkaSettings;
import dev.clew.puzzle.UserText;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "cancel",
    description = {
      "Cancels the requests with this id that are running or waiting, on every replica. Each is"
          + " answered CANCELLED. Requests sent later are not affected.",
      "It reads the KAFKA_ variables and topic names that serve does."
    },
    footerHeading = "%nExample:%n",
    footer = "  KAFKA_BOOTSTRAP_SERVERS=127.0.0.1:9092 clew cancel 'team-a-*'")
public final class CancelCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(
      paramLabel = "ID",
      description = "A request's id. A * at the end stands for any text: put it in quotes.")
  private String id = "";

  @Override
  public Integer call() throws InterruptedException {
    if (id.isEmpty() || id.length() > CancelJson.MAX_ID_LENGTH) {
      throw new ParameterException(
          spec.commandLine(), "ID must have 1 to " + CancelJson.MAX_ID_LENGTH + " characters.");
    }
    KafkaSettings settings = KafkaSettings.from(System::getenv);
    CancelSender.send(settings, id);
    System.out.println(
        "Sent a cancel for %s to %s.".formatted(UserText.quote(id), settings.cancelTopic()));
    return ExitCode.OK;
  }
}
