package dev.clew.bench;

import static java.util.concurrent.TimeUnit.MINUTES;

import dev.clew.broker.Loopback;
import dev.clew.service.Site;
import dev.clew.testing.Child;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Drains one backlog of knights requests with the packaged service, and with each of {@link
 * KafkaRivals}. After {@code mvn package}: {@code src/bench/run KafkaThroughput [SIDE...]}. A side
 * is {@code clew}, {@code clew,SETTING=VALUE}, the absolute path of another build's launcher,
 * {@code reply}, {@code bare} or {@code parallel:THREADS:BATCH}. {@code -Dbacklog} sets the number
 * of requests. With {@code CLEW_JAVA_OPTS=-Djumps=200} the boards are thoroughly mixed.
 *
 * <p>The sides take turns of about a second, and are suspended in between, so a slow spell of the
 * machine falls on all of them. Only the last third of the backlog counts: with few cores, the JIT
 * compiler needs the rest.
 */
public final class KafkaThroughput {
  private static final int BACKLOG = Integer.getInteger("backlog", 14_000_000);
  private static final int JUMPS = Integer.getInteger("jumps", KafkaRig.USUAL_JUMPS);
  private static final int RESULTS_A_TURN = 350_000;

  /** A suspended side must stay in its group. */
  private static final String PATIENT_GROUP = "KAFKA_SESSION_TIMEOUT_MS=60000";

  /** One side's process, and the totals of its turns that count. */
  private static final class Side {
    final Site site;
    final Child child;
    long results;
    long nanos;
    long cpuNanos;

    Side(Site site, String name) throws InterruptedException {
      this.site = site;
      site.createTopic(site.kafka().resultTopic(), Map.of());
      child = start(site, name);
      runUntil(1, false);
    }

    void runUntil(long target, boolean counts) throws InterruptedException {
      long resultsBefore = answered();
      long cpuBefore = cpuNanos();
      child.signal("CONT");
      long began = System.nanoTime();
      while (answered() < target) {
        if (!child.process().isAlive() || System.nanoTime() - began > MINUTES.toNanos(1)) {
          throw new IllegalStateException("A side stopped answering:\n" + child.output());
        }
        Thread.sleep(50);
      }
      child.signal("STOP");
      if (counts) {
        nanos += System.nanoTime() - began;
        results += answered() - resultsBefore;
        cpuNanos += cpuNanos() - cpuBefore;
      }
    }

    double rate() {
      return (double) results * 1e9 / (double) nanos;
    }

    private long answered() {
      return site.size(site.kafka().resultTopic());
    }

    private long cpuNanos() {
      return child.process().info().totalCpuDuration().orElseThrow().toNanos();
    }
  }

  private KafkaThroughput() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    List<String> sides =
        arguments.length > 0
            ? List.of(arguments)
            : List.of("reply", "clew", "bare", "parallel:4:2000");
    try (var rig = new KafkaRig();
        var first = rig.site().withTopics()) {
      try (var producer = rig.producer(20)) {
        for (int id = 0; id < BACKLOG; id++) {
          var unused = producer.send(rig.knightsRequest(id, JUMPS));
        }
      }
      System.out.printf(
          "%s requests, %s partitions%n", first.size(KafkaRig.REQUESTS), Site.PARTITIONS);
      race(rig, sides);
    }
  }

  private static void race(KafkaRig rig, List<String> names) throws InterruptedException {
    List<Side> sides = new ArrayList<>();
    try {
      for (String name : names) {
        sides.add(new Side(rig.site(), name));
      }
      for (long target = RESULTS_A_TURN; target < BACKLOG * 95L / 100; target += RESULTS_A_TURN) {
        for (Side side : sides) {
          side.runUntil(target, target > BACKLOG * 2L / 3);
        }
      }
    } finally {
      for (Side side : sides) {
        side.child.close();
        side.site.close();
      }
    }
    Side clew = sides.get(Math.max(0, names.indexOf("clew")));
    for (int at = 0; at < sides.size(); at++) {
      Side side = sides.get(at);
      System.out.printf(
          "%,9.0f requests/s %6.2f us of CPU each, clew / this %5.2f: %s%n",
          side.rate(),
          (double) side.cpuNanos / 1e3 / (double) side.results,
          clew.rate() / side.rate(),
          names.get(at));
    }
  }

  private static Child start(Site site, String side) {
    if (side.startsWith("clew")) {
      return site.launch(
              Stream.concat(Stream.of(PATIENT_GROUP), Stream.of(side.split(",", -1)).skip(1))
                  .toArray(String[]::new))
          .child();
    }
    if (side.startsWith("/")) {
      var environment = site.environment(PATIENT_GROUP, "QUARKUS_HTTP_PORT=" + Loopback.freePort());
      return Child.start(List.of(side, "serve"), environment, "");
    }
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
    command.addAll(List.of("-cp", System.getProperty("java.class.path")));
    command.addAll(List.of(KafkaRivals.class.getName(), side));
    return Child.start(command, site.environment(PATIENT_GROUP), "");
  }
}
