package dev.clew.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.management.ThreadMXBean;
import dev.clew.format.json.RequestJson;
import dev.clew.format.json.ResultReader;
import dev.clew.format.picture.Summary;
import dev.clew.puzzle.maze.Maps;
import dev.clew.search.algorithm.Algorithm;
import dev.clew.solve.Request;
import dev.clew.solve.Solver;
import dev.clew.solve.Submission;
import dev.clew.solve.result.Part;
import dev.clew.solve.result.Result;
import dev.clew.testing.Answers;
import dev.clew.testing.BrokerProcess;
import dev.clew.testing.Child;
import dev.clew.testing.Product;
import dev.clew.testing.RandomPuzzles;
import java.io.BufferedReader;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.utils.Utils;

/**
 * Every kind and task at several sizes, one request at a time, through a running {@code clew solve}
 * and through Kafka: the first round trip, the best, and the memory that solving allocates. It
 * needs {@code mvn package} first. An argument keeps only the puzzles whose names hold it, and runs
 * every named algorithm on them too.
 */
public final class Survey {
  private static final int TIMEOUT_MS = 1000;
  private static final long REPEAT_NANOS = 100_000_000;

  private static final String ROW = "%-19s %-9s %-12s %11s %13s %10s %10s %10s %10s %10s%n";
  private static final RequestJson JSON = new RequestJson(128 << 20);

  private interface Door {
    byte[] ask(byte[] request) throws IOException;
  }

  private record Timing(Result result, long first, long best) {}

  private Survey() {}

  private static Map<String, JsonNode> puzzles() throws IOException {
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
    for (String example : List.of("dungeon", "rush-hour", "shapes", "sokoban")) {
      puzzles.put(
          example,
          Answers.parse(Files.readString(Path.of("examples", example + ".json"))).get("puzzle"));
    }
    puzzles.put(
        "klotski",
        Answers.parse(
            Answers.json(
                "{'type': 'blocks', 'move': 'path', 'goal': {'A': {'row': 3, 'col': 1}}, 'grid': ['BAAC', 'BAAC', 'DEEF', 'DGHF', 'I..J']}")));
    puzzles.put(
        "sokoban 6 boxes",
        Answers.parse(
            Answers.json(
                "{'type': 'sokoban', 'grid': ['###########', '#@   #    #', '# $$   $  #', '#  # ## # #', '# $ ...   #', '# $#... $ #', '#      #  #', '###########']}")));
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
    System.out.printf(
        ROW,
        "",
        "",
        "",
        "expanded",
        "allocated",
        "solving",
        "pipe 1st",
        "best",
        "kafka 1st",
        "best");
    Solver local = Samples.seasonedSolver();
    for (Map.Entry<String, JsonNode> puzzle : puzzles().entrySet()) {
      if (puzzle.getKey().contains(only)) {
        for (Map.Entry<String, String> job :
            jobs(puzzle.getValue(), !only.isEmpty(), local).entrySet()) {
          String request =
              "{%s,\"timeoutMs\":%d,\"puzzle\":%s}\n"
                  .formatted(job.getValue(), TIMEOUT_MS, puzzle.getValue());
          report(puzzle.getKey(), job.getKey(), request.getBytes(UTF_8), local, pipe, kafka);
        }
      }
    }
    System.out.println("* marks another status through Kafka.");
  }

  /** By name, the fields that ask for each task and algorithm. */
  private static Map<String, String> jobs(JsonNode puzzle, boolean named, Solver local) {
    Map<String, String> jobs = new LinkedHashMap<>();
    jobs.put("solve", "\"task\":\"solve\"");
    Request request =
        (Request) JSON.read(("{\"puzzle\":" + puzzle + "}").getBytes(UTF_8), () -> "");
    Part.Solution solution = local.solve(request).solution();
    if (solution != null) {
      jobs.put(
          "verify", "\"task\":\"verify\",\"played\":" + Answers.JSON.valueToTree(solution.moves()));
      jobs.put("analyze", "\"task\":\"analyze\"");
      // Few costs occur where steps are diagonal, so the par is that of a start halfway along.
      Request halfway = request.with("played", solution.moves().subList(0, solution.length() / 2));
      jobs.put(
          "generate", "\"task\":\"generate\",\"par\":" + local.solve(halfway).solution().measure());
    }
    for (Algorithm algorithm : named ? Algorithm.ALL : List.<Algorithm>of()) {
      jobs.put(algorithm.label(), "\"algorithm\":\"" + algorithm.label() + "\"");
    }
    return jobs;
  }

  private static void report(
      String puzzle, String job, byte[] request, Solver local, Door pipe, Door kafka)
      throws IOException {
    Timing piped = time(pipe, request);
    if (piped.result().stats() == null) {
      return;
    }
    Timing sent = time(kafka, request);
    var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    Submission decoded = JSON.read(request, () -> "");
    long before = threads.getCurrentThreadAllocatedBytes();
    local.solve(decoded);
    long allocated = threads.getCurrentThreadAllocatedBytes() - before;
    System.out.printf(
        ROW,
        puzzle,
        job,
        piped.result().status() + (sent.result().status() == piped.result().status() ? "" : "*"),
        Summary.count(piped.result().stats().expanded()),
        Summary.count(allocated >> 10) + " KiB",
        Summary.time(piped.result().stats().solveNanos()),
        Summary.time(piped.first()),
        Summary.time(piped.best()),
        Summary.time(sent.first()),
        Summary.time(sent.best()));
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
