package dev.clew.bench;

import dev.clew.client.Exchange;
import dev.clew.client.load.Load;
import dev.clew.client.load.Mix;
import dev.clew.client.load.Sample;
import dev.clew.format.json.ResultReader;
import dev.clew.search.algorithm.Algorithm;
import dev.clew.service.Replica;
import dev.clew.service.Site;
import dev.clew.solve.Request;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What one replica of two workers costs: CPU for each request, and memory at rest and at its worst.
 * It reads Linux's /proc.
 *
 * <p>After {@code mvn package} and {@code clew tables build}: {@code src/bench/run SizingBench
 * [MEMORY [RATE...]]}. MEMORY stands for the container's limit, such as 2g.
 */
public final class SizingBench {
  private static final Mix QUICK =
      new Mix(Map.of(Sample.MAZE, 4.0, Sample.KNIGHTS, 4.0, Sample.TILES, 1.0, Sample.PIECES, 1.0));
  private static final int SECONDS = 10;

  /** A board that needs the large tables under auto, and more memory than there is under bfs. */
  private static final Request FIFTEEN =
      Request.of(
          "fifteen",
          Map.of(
              "type",
              "tiles",
              "board",
              List.of(
                  List.of(13, 6, 8, 12),
                  List.of(15, 14, 0, 10),
                  List.of(11, 7, 4, 5),
                  List.of(9, 1, 3, 2))));

  private final Process service;
  private final Exchange exchange;

  private SizingBench(Replica replica, Exchange exchange) {
    this.service = replica.child().process();
    this.exchange = exchange;
  }

  public static void main(String... args) throws IOException, InterruptedException {
    String memory = args.length > 0 ? args[0] : "2g";
    try (Site site = new Site()) {
      long start = System.nanoTime();
      Replica replica =
          site.start("CLEW_JAVA_OPTS=-XX:ActiveProcessorCount=2 -XX:MaxRAM=" + memory);
      System.out.printf("Ready in %.1f s%n", (System.nanoTime() - start) / 1e9);
      try (Exchange exchange = Exchange.open(site.kafka(), Duration.ofMinutes(2))) {
        new SizingBench(replica, exchange)
            .run(Stream.of(args).skip(1).map(Integer::valueOf).toList());
      }
    }
    System.exit(0);
  }

  private void run(List<Integer> rates) throws IOException, InterruptedException {
    printPeak("at the start");
    if (!rates.isEmpty()) {
      // Until the JIT compiler is done, its CPU would be counted as the requests'.
      new Load(exchange, QUICK, 0, () -> {}).run(800_000, 20_000);
    }
    for (int rate : rates) {
      Duration before = cpu();
      var tally = new Load(exchange, QUICK, rate, () -> {}).run((long) rate * SECONDS, rate);
      double used = cpu().minus(before).toNanos() / 1e9;
      System.out.printf(
          "%n%d/s: %.2f cores, %.0f us of CPU a request%n%s",
          rate, used / SECONDS, used * 1e6 / rate / SECONDS, tally.report());
    }
    printPeak("after quick requests");
    solve(FIFTEEN, 2);
    printPeak("after 15-puzzles");
    solve(FIFTEEN.withAlgorithm(Algorithm.BFS).withTimeoutMs(60_000), 8);
    printPeak("after searches that use all they may");
  }

  private void solve(Request request, int times) {
    var results = Stream.generate(() -> exchange.send(request)).limit(times).toList();
    System.out.println(
        results.stream().map(json -> ResultReader.read(json.join()).status()).toList());
  }

  private Duration cpu() {
    return service.info().totalCpuDuration().orElseThrow();
  }

  private void printPeak(String when) throws IOException {
    for (String line : Files.readAllLines(Path.of("/proc", "" + service.pid(), "status"))) {
      if (line.startsWith("VmHWM:")) {
        System.out.printf(
            "Peak resident memory %s: %d MiB%n",
            when, Long.parseLong(line.replaceAll("\\D", "")) >> 10);
      }
    }
  }
}
