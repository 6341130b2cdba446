package dev.clew.bench;

import dev.clew.client.Exchange;
import dev.clew.format.json.ResultReader;
import dev.clew.kafka.LaneId;
import dev.clew.search.algorithm.Algorithm;
import dev.clew.service.Site;
import dev.clew.solve.Request;
import dev.clew.solve.result.Result;
import dev.clew.solve.result.Status;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * How much sooner two replicas finish a backlog of slow searches than one does. Each replica is a
 * process with one worker, and each search is the same fixed work, not a timeout.
 *
 * <p>After {@code mvn package}: {@code src/bench/run ScalingBench [SEARCHES [ROUNDS]]}
 */
public final class ScalingBench {
  private static final String[] ONE_WORKER = {
    "CLEW_WORKERS=1", "CLEW_JAVA_OPTS=-Xmx1g", "CLEW_MEDIUM_MS=0"
  };
  private static final int WARM_UP = 24;
  private static final Request SEARCH =
      Request.of(
              "slow",
              Map.of(
                  "type",
                  "tiles",
                  "board",
                  List.of(List.of(8, 6, 7), List.of(2, 5, 4), List.of(3, 0, 1))))
          .withAlgorithm(Algorithm.IDDFS)
          .withMaxMoves(24)
          .withTimeoutMs(60_000);

  /** A search takes longer beside another where the two share a core, which is not Clew's doing. */
  private record Drain(int searches, double seconds, double searchSeconds) {
    @Override
    public String toString() {
      return "%.1f s, %.0f ms a search, %.2f workers busy"
          .formatted(seconds, 1000 * searchSeconds / searches, searchSeconds / seconds);
    }
  }

  private ScalingBench() {}

  public static void main(String... args) {
    int searches = args.length > 0 ? Integer.parseInt(args[0]) : 96;
    int rounds = args.length > 1 ? Integer.parseInt(args[1]) : 3;
    List<Drain> alone = measure(1, searches, rounds);
    List<Drain> together = measure(2, searches, rounds);
    for (int round = 0; round < rounds; round++) {
      double ratio = alone.get(round).seconds / together.get(round).seconds;
      System.out.printf(
          "One replica: %s. Two: %s. %.2fx%n", alone.get(round), together.get(round), ratio);
    }
    System.exit(0);
  }

  /** Only the side being measured runs: an idle replica of the other would take from its cores. */
  private static List<Drain> measure(int replicas, int searches, int rounds) {
    try (Site site = withReplicas(replicas)) {
      return Stream.generate(() -> drain(searches, site)).limit(rounds).toList();
    }
  }

  private static Site withReplicas(int count) {
    Site site = new Site().withTopics();
    for (int i = 0; i < count; i++) {
      site.start(ONE_WORKER);
    }
    site.awaitBalance(count);
    drain(WARM_UP * count, site);
    return site;
  }

  private static Drain drain(int searches, Site site) {
    try (Exchange exchange = Exchange.open(site.kafka(), Duration.ofMinutes(2))) {
      long forwarded = site.size(site.kafka().topic(LaneId.SLOW));
      long start = System.nanoTime();
      var results = Stream.generate(() -> exchange.send(SEARCH)).limit(searches).toList();
      long searchNanos = 0;
      for (var json : results) {
        Result result = ResultReader.read(json.join());
        if (result.status() != Status.OVER_MAX_MOVES) {
          throw new IllegalStateException("A search did not run to its end.");
        }
        searchNanos += result.stats().solveNanos();
      }
      double seconds = (System.nanoTime() - start) / 1e9;
      if (site.size(site.kafka().topic(LaneId.SLOW)) - forwarded < searches) {
        throw new IllegalStateException("A search was too quick for the slow lane.");
      }
      return new Drain(searches, seconds, searchNanos / 1e9);
    }
  }
}
