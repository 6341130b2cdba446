package dev.clew.cli.remote;

import dev.clew.cli.command.BatchOptions;
import dev.clew.cli.input.Input;
import dev.clew.cli.output.Output;
import dev.clew.client.Exchange;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "send",
    description = {
      "Solves puzzles through Kafka, with the same input and output as solve.",
      "It reads the KAFKA_ variables and topic names that serve does."
    },
    footerHeading = "%nExample:%n",
    footer = "  KAFKA_BOOTSTRAP_SERVERS=127.0.0.1:9092 clew send examples/knights.json")
public final class SendCommand implements Callable<Integer> {
  @Mixin private BatchOptions batch;
  @Mixin private ConnectionOptions connection;

  @Override
  public Integer call() {
    Input input = batch.open(RemoteSolver.maxRequestBytes()).grouping(Input.KAFKA_RESULT_BYTES);
    try (Exchange exchange = connection.open();
        Output output = new Output()) {
      new RemoteSolver<>(exchange, batch.presenter()::present, output::print).solveAll(input);
      return output.exitStatus();
    }
  }
}
