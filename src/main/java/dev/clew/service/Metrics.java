package dev.clew.service;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.clew.puzzle.Kind;
import dev.clew.puzzle.Kinds;
import dev.clew.solve.Request;
import dev.clew.solve.Result;
import dev.clew.solve.Status;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** What the service tells Prometheus. Every label takes one of a few fixed values. */
final class Metrics {
  private static final Duration[] SOLVE_BUCKETS =
      buckets(Duration.ofNanos(1000), Duration.ofSeconds(60));
  private static final Duration[] WAIT_BUCKETS =
      buckets(Duration.ofMillis(1), Duration.ofSeconds(2500));

  private record Labels(String puzzle, String algorithm, Status status) {}

  private record Meters(Counter requests, Timer solve, Counter expanded) {}

  private final MeterRegistry registry;
  private final Map<Labels, Meters> byLabels = new ConcurrentHashMap<>();
  private final Map<Speed, Timer> waits = new EnumMap<>(Speed.class);
  private final Map<Speed, Timer> totals = new EnumMap<>(Speed.class);
  private final Counter forwarded;

  Metrics(MeterRegistry registry) {
    this.registry = registry;
    forwarded =
        counter("clew.forwarded", "Requests sent to the slow topic", "lane", Speed.QUICK.label());
    // A series that first appears at 1 shows no increase, so these start at 0.
    for (String puzzle : puzzles()) {
      for (Status status : Status.values()) {
        meters(new Labels(puzzle, Request.AUTO, status));
      }
    }
    Stream.of(SendFailure.values()).forEach(this::sendFailures);
    for (Speed lane : Speed.values()) {
      String help = "Time from a request's timestamp to ";
      waits.put(lane, laneTimer("clew.wait.duration", help + "the start of work", lane));
      totals.put(lane, laneTimer("clew.end.to.end.duration", help + "its stored result", lane));
    }
  }

  void watch(List<Lane> lanes, ClusterWatch cluster) {
    for (Lane lane : lanes) {
      Speed speed = lane.speed();
      Window window = lane.window();
      gauge("clew.workers", "Searches that may run at once", speed, lane::workers);
      gauge("clew.workers.busy", "Workers at work", speed, lane::busyWorkers);
      gauge("clew.in.flight.requests", "Requests taken and not finished", speed, window::records);
      gauge("clew.in.flight.bytes", "Size of the requests in flight", speed, window::bytes);
      gauge(
          "clew.oldest.unanswered.age.seconds",
          "Age of the oldest request in flight",
          speed,
          window::oldestAgeSeconds);
      gauge("clew.lag.records", "The whole group's lag", speed, () -> cluster.lag(speed));
    }
    Gauge.builder("clew.broker.reachable", () -> cluster.isReachable() ? 1 : 0)
        .description("1 while Kafka answers")
        .register(registry);
  }

  void started(Job job) {
    recordAge(waits, job);
  }

  void forwarded() {
    forwarded.increment();
  }

  void answered(Job job, Answer answer) {
    Meters meters =
        meters(new Labels(answer.puzzle(), answer.algorithm(), answer.result().status()));
    meters.requests.increment();
    Result.Stats stats = answer.result().stats();
    if (stats != null) {
      meters.solve.record(stats.solveNanos(), NANOSECONDS);
      meters.expanded.increment((double) stats.expanded());
    }
    recordAge(totals, job);
  }

  void sendFailed(SendFailure failure) {
    sendFailures(failure).increment();
  }

  private Meters meters(Labels labels) {
    return byLabels.computeIfAbsent(labels, this::register);
  }

  private Meters register(Labels labels) {
    String[] all = {
      "puzzle", labels.puzzle, "algorithm", labels.algorithm, "status", labels.status.name()
    };
    return new Meters(
        counter("clew.requests", "Requests whose result Kafka has stored", all),
        Timer.builder("clew.solve.duration")
            .description("Time from the decoded request to the finished moves")
            .tag("puzzle", labels.puzzle)
            .serviceLevelObjectives(SOLVE_BUCKETS)
            .register(registry),
        counter(
            "clew.states.expanded", "States whose moves were generated", "puzzle", labels.puzzle));
  }

  private Counter sendFailures(SendFailure failure) {
    return counter(
        "clew.send.failures", "Writes that Kafka did not store", "cause", failure.label());
  }

  private Counter counter(String name, String help, String... tags) {
    return Counter.builder(name).description(help).tags(tags).register(registry);
  }

  private Timer laneTimer(String name, String help, Speed lane) {
    return Timer.builder(name)
        .description(help)
        .tag("lane", lane.label())
        .serviceLevelObjectives(WAIT_BUCKETS)
        .register(registry);
  }

  private void gauge(String name, String help, Speed lane, Supplier<Number> value) {
    Gauge.builder(name, value).description(help).tag("lane", lane.label()).register(registry);
  }

  private static void recordAge(Map<Speed, Timer> timers, Job job) {
    long age = Math.max(0, System.currentTimeMillis() - job.origin().timestamp());
    Objects.requireNonNull(timers.get(job.lane())).record(age, MILLISECONDS);
  }

  private static List<String> puzzles() {
    return Stream.concat(Kinds.ALL.stream().map(Kind::name), Stream.of(Answer.UNKNOWN)).toList();
  }

  /** 1, 2.5 and 5 times each power of ten from the least bound, and then the greatest. */
  private static Duration[] buckets(Duration least, Duration greatest) {
    Stream<Duration> steps =
        Stream.iterate(least, decade -> decade.compareTo(greatest) < 0, d -> d.multipliedBy(10))
            .flatMap(d -> Stream.of(d, d.multipliedBy(5).dividedBy(2), d.multipliedBy(5)))
            .filter(bound -> bound.compareTo(greatest) < 0);
    return Stream.concat(steps, Stream.of(greatest)).toArray(Duration[]::new);
  }
}
