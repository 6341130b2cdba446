package dev.clew.bench;

import dev.clew.broker.Loopback;
import dev.clew.service.Site;
import dev.clew.testing.Child;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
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
 */
public final class KafkaThroughput {
  private static final int BACKLOG = Integer.getInteger("backlog", 14_000_000);
  private static final int JUMPS = Integer.getInteger("jumps", KafkaRig.USUAL_JUMPS);
  private static final Duration WARM_UP = Duration.ofSeconds(30);
  private static final Duration MEASURED = Duration.ofSeconds(6);

  /** How far a side had come at one moment. */
  private record Sample(long results, long nanos, long cpuNanos) {}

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
      List<Double> rates = new ArrayList<>();
      for (String side : sides) {
        rates.add(measure(rig, side));
      }
      for (int i = 0; i < sides.size() && sides.contains("clew"); i++) {
        double ratio = rates.get(sides.indexOf("clew")) / rates.get(i);
        System.out.printf("clew / %-18s %5.2f%n", sides.get(i), ratio);
      }
    }
  }

  /**
   * Warms up for most of the backlog or a fixed time, and measures for the rest or a fixed time.
   * With few cores, the JIT compiler needs that long.
   */
  private static double measure(KafkaRig rig, String side) throws InterruptedException {
    try (Site site = rig.site()) {
      String results = site.createTopic(site.kafka().resultTopic(), Map.of());
      Sample from;
      Sample to;
      try (Child child = start(site, side)) {
        runUntil(site, child, 1, Duration.ofMinutes(1));
        from = runUntil(site, child, BACKLOG * 2L / 3, WARM_UP);
        to = runUntil(site, child, BACKLOG * 95L / 100, MEASURED);
      }
      site.admin().deleteTopics(List.of(results));
      double count = (double) (to.results - from.results);
      double rate = count * 1e9 / (double) (to.nanos - from.nanos);
      double cpuMicros = (double) (to.cpuNanos - from.cpuNanos) / 1e3 / count;
      System.out.printf("%-18s %,9.0f requests/s %6.2f us of CPU each%n", side, rate, cpuMicros);
      return rate;
    }
  }

  private static Sample runUntil(Site site, Child child, long results, Duration longest)
      throws InterruptedException {
    long deadline = System.nanoTime() + longest.toNanos();
    while (child.process().isAlive()) {
      Thread.sleep(50);
      long size = site.size(site.kafka().resultTopic());
      if (size >= results || System.nanoTime() - deadline > 0) {
        Duration cpu = child.process().info().totalCpuDuration().orElseThrow();
        return new Sample(size, System.nanoTime(), cpu.toNanos());
      }
    }
    throw new IllegalStateException("The side ended early:\n" + child.output());
  }

  private static Child start(Site site, String side) {
    if (side.startsWith("clew")) {
      return site.launch(Stream.of(side.split(",", -1)).skip(1).toArray(String[]::new)).child();
    }
    if (side.startsWith("/")) {
      var environment = site.environment("QUARKUS_HTTP_PORT=" + Loopback.freePort());
      return Child.start(List.of(side, "serve"), environment, "");
    }
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
    command.addAll(List.of("-cp", System.getProperty("java.class.path")));
    command.addAll(List.of(KafkaRivals.class.getName(), side));
    return Child.start(command, site.environment(), "");
  }
}
