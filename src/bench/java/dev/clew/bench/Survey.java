package dev.clew.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.clew.format.json.ResultReader;
import dev.clew.format.picture.Summary;
import dev.clew.puzzle.maze.Maps;
import dev.clew.search.algorithm.Algorithm;
import dev.clew.solve.result.Result;
import dev.clew.solve.task.Solve;
import dev.clew.testing.BrokerProcess;
import dev.clew.testing.Child;
import dev.clew.testing.Product;
import dev.clew.testing.RandomPuzzles;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.utils.Utils;

/**
 * Every kind and algorithm at three sizes, one request at a time, through a running {@code clew
 * solve} and through Kafka: the first round trip and the best. It needs {@code mvn package} first.
 * An argument keeps only the puzzles whose names hold it.
 */
public final class Survey {
  private static final int TIMEOUT_MS = 1000;
  private static final long REPEAT_NANOS = 300_000_000;

  private interface Door {
    byte[] ask(byte[] request) throws IOException;
  }

  private record Timing(Result result, long first, long best) {}

  private Survey() {}

  private static Map<String, JsonNode> puzzles() {
    RandomPuzzles random = new RandomPuzzles(4);
    Map<String, JsonNode> puzzles = new LinkedHashMap<>();
    for (int side : new int[] {8, 400, 1280, 4096}) {
      puzzles.put("maze " + side, Samples.corridors(side));
      List<String> map = Maps.scattered(side, side, 0.15, new Random(side));
      puzzles.put("maze diagonal " + side, Samples.maze(map, Map.of("diagonal", true)));
      List<String> marsh = Maps.withTerrain(map, "~.", 8, new Random(side));
      puzzles.put("maze costs " + side, Samples.maze(marsh, Map.of("costs", Map.of("~", 5))));
    }
    for (int moves : new int[] {4, 15, 150}) {
      puzzles.put("knights " + moves, random.standardKnights(moves));
    }
    puzzles.put("tiles 3x3", random.tiles(3, 3, 10));
    puzzles.put("tiles 4x4 near", random.tiles(4, 4, 30));
    puzzles.put("tiles 4x4 far", random.tiles(4, 4, 3000));
    puzzles.put("pieces 2 on 4", Samples.swap(4, 2, Samples.grid(2)));
    puzzles.put("pieces 5 on 10", random.pieces(10, 5));
    puzzles.put("pieces 7 on 40", random.pieces(40, 7));
    return puzzles;
  }

  public static void main(String... names) throws IOException {
    Path data = Files.createTempDirectory("clew-bench-");
    Process solve =
        new ProcessBuilder(Product.home().resolve("bin/clew").toString(), "solve").start();
    try (var broker = BrokerProcess.start(data, Map.of("message.max.bytes", "50000000"));
        Child service =
            Product.start(
                Map.of("KAFKA_BOOTSTRAP_SERVERS", broker.address(), "QUARKUS_HTTP_PORT", "0"),
                "serve");
        var producer = producer(broker.address());
        var consumer = consumer(broker.address())) {
      service.awaitOutput("puzzle-requests");
      consumer.subscribe(List.of("puzzle-results"));
      BufferedReader results = solve.inputReader(UTF_8);
      Door pipe =
          request -> {
            solve.getOutputStream().write(request);
            solve.getOutputStream().flush();
            return results.readLine().getBytes(UTF_8);
          };
      Door kafka =
          request -> {
            var unused = producer.send(new ProducerRecord<>("puzzle-requests", request));
            return consumer.poll(Duration.ofMinutes(1)).iterator().next().value();
          };
      survey(names.length == 0 ? "" : names[0], pipe, kafka);
    } finally {
      solve.destroy();
      Utils.delete(data.toFile());
    }
  }

  private static void survey(String only, Door pipe, Door kafka) throws IOException {
    String row = "%-19s %-9s %-12s %11s %10s %10s %10s %10s %10s%n";
    System.out.printf(
        row, "", "", "", "expanded", "solving", "pipe 1st", "best", "kafka 1st", "best");
    List<String> algorithms =
        Stream.concat(Stream.of(Solve.AUTO), Algorithm.ALL.stream().map(Algorithm::label)).toList();
    for (Map.Entry<String, JsonNode> puzzle : puzzles().entrySet()) {
      for (String algorithm : puzzle.getKey().contains(only) ? algorithms : List.<String>of()) {
        byte[] request =
            "{\"algorithm\":\"%s\",\"timeoutMs\":%d,\"puzzle\":%s}\n"
                .formatted(algorithm, TIMEOUT_MS, puzzle.getValue())
                .getBytes(UTF_8);
        Timing piped = time(pipe, request);
        if (piped.result().stats() != null) {
          Timing sent = time(kafka, request);
          System.out.printf(
              row,
              puzzle.getKey(),
              algorithm,
              piped.result().status()
                  + (sent.result().status() == piped.result().status() ? "" : "*"),
              Summary.count(piped.result().stats().expanded()),
              Summary.time(piped.result().stats().solveNanos()),
              Summary.time(piped.first()),
              Summary.time(piped.best()),
              Summary.time(sent.first()),
              Summary.time(sent.best()));
        }
      }
    }
    System.out.println("* marks another status through Kafka.");
  }

  private static Timing time(Door door, byte[] request) throws IOException {
    long began = System.nanoTime();
    byte[] answer = door.ask(request);
    long first = System.nanoTime() - began;
    long best = first;
    boolean failed = ResultReader.read(answer).status().isError();
    for (long start = System.nanoTime();
        !failed && start - began < REPEAT_NANOS;
        start = System.nanoTime()) {
      byte[] again = door.ask(request);
      if (System.nanoTime() - start < best) {
        best = System.nanoTime() - start;
        answer = again;
      }
    }
    return new Timing(ResultReader.read(answer), first, best);
  }

  private static KafkaProducer<byte[], byte[]> producer(String broker) {
    return new KafkaProducer<>(
        Map.of("bootstrap.servers", broker, "linger.ms", 0, "max.request.size", 30 << 20),
        new ByteArraySerializer(),
        new ByteArraySerializer());
  }

  private static KafkaConsumer<byte[], byte[]> consumer(String broker) {
    return new KafkaConsumer<>(
        Map.of("bootstrap.servers", broker, "group.id", "survey", "auto.offset.reset", "earliest"),
        new ByteArrayDeserializer(),
        new ByteArrayDeserializer());
  }
}
