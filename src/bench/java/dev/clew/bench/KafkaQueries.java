package dev.clew.bench;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;

/**
 * Queries a second through Kafka, in requests of 1,000 with diagonal steps and {@code corners}.
 * Every cost is checked against the published one, after the clock has stopped. After {@code mvn
 * package}: {@code src/bench/run KafkaQueries FILE.map}, with Moving AI's {@code FILE.map.scen}
 * beside it.
 */
public final class KafkaQueries {
  private static final int QUERIES = 1000;
  private static final int REQUESTS = 100;
  private static final int MAP_HEADER_LINES = 4;

  private record Scenario(String query, double cost) {
    /** The columns are bucket, map, width, height, start x and y, goal x and y, and cost. */
    static Scenario of(String line) {
      String[] cell = line.split("\t", -1);
      String query =
          "{\"start\":{\"row\":%s,\"col\":%s},\"goal\":{\"row\":%s,\"col\":%s}}"
              .formatted(cell[5], cell[4], cell[7], cell[6]);
      return new Scenario(query, Double.parseDouble(cell[8]));
    }
  }

  private final String puzzle;
  private final List<Scenario> scenarios;

  private KafkaQueries(Path map) throws IOException {
    String rows = Files.readAllLines(map).stream().skip(MAP_HEADER_LINES).collect(joining("\",\""));
    puzzle = "{\"type\":\"maze\",\"open\":\".GS\",\"diagonal\":true,\"grid\":[\"" + rows + "\"]}";
    scenarios =
        Files.readAllLines(Path.of(map + ".scen")).stream().skip(1).map(Scenario::of).toList();
  }

  public static void main(String[] arguments) throws IOException {
    var bench = new KafkaQueries(Path.of(arguments[0]));
    try (var rig = new KafkaRig();
        var site = rig.site().withTopics();
        var producer = rig.producer(0);
        var consumer = KafkaRig.results(site)) {
      site.start();
      for (String round : List.of("cold", "warm")) {
        System.out.printf("%s: %,.0f queries a second%n", round, bench.rate(producer, consumer));
      }
    }
  }

  private double rate(
      KafkaProducer<byte[], byte[]> producer, KafkaConsumer<byte[], byte[]> consumer)
      throws IOException {
    var requests = IntStream.range(0, REQUESTS).mapToObj(this::request).toList();
    List<byte[]> results = new ArrayList<>();
    long began = System.nanoTime();
    for (var request : requests) {
      var unused = producer.send(request);
    }
    while (results.size() < REQUESTS) {
      if (System.nanoTime() - began > Duration.ofMinutes(2).toNanos()) {
        throw new IllegalStateException("Some results never came.");
      }
      consumer.poll(Duration.ofMillis(100)).forEach(result -> results.add(result.value()));
    }
    double seconds = (double) (System.nanoTime() - began) / 1e9;
    var json = new ObjectMapper();
    for (byte[] result : results) {
      check(json.readTree(result));
    }
    return REQUESTS * QUERIES / seconds;
  }

  private ProducerRecord<byte[], byte[]> request(int id) {
    String queries = scenariosOf(id).stream().map(Scenario::query).collect(joining(","));
    return KafkaRig.request(
        id, "\"puzzle\":" + puzzle + ",\"path\":\"corners\",\"queries\":[" + queries + "]");
  }

  /** A scenario file is sorted by length, so each request takes a random sample. */
  private List<Scenario> scenariosOf(int id) {
    return new Random(id).ints(QUERIES, 0, scenarios.size()).mapToObj(scenarios::get).toList();
  }

  private void check(JsonNode result) {
    List<Scenario> asked = scenariosOf(result.get("id").asInt());
    for (int i = 0; i < QUERIES; i++) {
      double cost = result.path("answers").path(i).path("cost").asDouble(-1);
      if (Math.abs(cost - asked.get(i).cost) > 0.01) {
        throw new IllegalStateException("A wrong cost, " + cost + ", for " + asked.get(i));
      }
    }
  }
}
