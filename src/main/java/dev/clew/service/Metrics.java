package dev.clew.service;

import dev.clew.puzzle.Kind;
import dev.clew.puzzle.Kinds;
import dev.clew.solve.result.Result;
import dev.clew.solve.result.Status;
import dev.clew.solve.task.Solve;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.prometheus.client.CollectorRegistry;
import io.prometheus.client.Histogram;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** What the service tells Prometheus. Every label takes one of a few fixed values. */
final class Metrics {
  private record Labels(String puzzle, String algorithm, Status status, Speed lane) {}

  private record Meters(
      Counter requests, Histogram.Child solves, Counter states, Histogram.Child ages)
      implements Run.Meters {
    @Override
    public void count(long solveNanos, long expanded, long ageMillis) {
      requests.increment();
      if (solveNanos != Run.NO_SEARCH) {
        solves.observe(solveNanos / 1e9);
        states.increment((double) expanded);
      }
      observeAge(ages, ageMillis);
    }
  }

  private record Ages(Histogram.Child quick, Histogram.Child slow) {
    Histogram.Child of(Speed lane) {
      return lane == Speed.QUICK ? quick : slow;
    }
  }

  private final MeterRegistry registry;
  private final Map<Labels, Meters> byLabels = new ConcurrentHashMap<>();
  private final Counter forwarded;

  // Prometheus's own histograms: Micrometer's timers read the clock several times for each value.
  private final Histogram solves;
  private final Ages waits;
  private final Ages totals;

  Metrics(MeterRegistry registry, CollectorRegistry prometheus) {
    this.registry = registry;
    forwarded =
        counter("clew.forwarded", "Requests sent to the slow topic", "lane", Speed.QUICK.label());
    solves =
        Histogram.build("clew_solve_duration_seconds", "Time from decoded request to moves")
            .labelNames("puzzle")
            .buckets(buckets(-6, 60))
            .withoutExemplars()
            .register(prometheus);
    waits = agesByLane(prometheus, "clew_wait_duration_seconds", "work on it begins");
    totals = agesByLane(prometheus, "clew_end_to_end_duration_seconds", "its result is stored");
    // A series that first appears at 1 shows no increase, so these start at 0.
    for (String puzzle : puzzles()) {
      for (Status status : Status.values()) {
        meters(new Labels(puzzle, Solve.AUTO, status, Speed.QUICK));
      }
    }
    Stream.of(SendFailure.values()).forEach(this::sendFailures);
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
    observeAge(waits.of(job.lane()), System.currentTimeMillis() - job.origin().timestamp());
  }

  /** Like an answer, it is counted once the broker has it. */
  void noteForwarded(Job job) {
    job.run().note(job, (solveNanos, expanded, ageMillis) -> forwarded.increment(), null);
  }

  void noteAnswer(Job job, Answer answer) {
    Result result = answer.result();
    var labels = new Labels(answer.puzzle(), answer.algorithm(), result.status(), job.lane());
    job.run().note(job, meters(labels), result.stats());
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
        solves.labels(labels.puzzle),
        counter(
            "clew.states.expanded", "States whose moves were generated", "puzzle", labels.puzzle),
        totals.of(labels.lane));
  }

  private Counter sendFailures(SendFailure failure) {
    return counter(
        "clew.send.failures", "Writes that Kafka did not store", "cause", failure.label());
  }

  private Counter counter(String name, String help, String... tags) {
    return Counter.builder(name).description(help).tags(tags).register(registry);
  }

  private void gauge(String name, String help, Speed lane, Supplier<Number> value) {
    Gauge.builder(name, value).description(help).tag("lane", lane.label()).register(registry);
  }

  private static Ages agesByLane(CollectorRegistry prometheus, String name, String moment) {
    Histogram ages =
        Histogram.build(name, "A request's age when " + moment)
            .labelNames("lane")
            .buckets(buckets(-3, 2500))
            .withoutExemplars()
            .register(prometheus);
    return new Ages(ages.labels(Speed.QUICK.label()), ages.labels(Speed.SLOW.label()));
  }

  private static void observeAge(Histogram.Child ages, long millis) {
    ages.observe(Math.max(0, millis) / 1e3);
  }

  private static List<String> puzzles() {
    return Stream.concat(Kinds.ALL.stream().map(Kind::name), Stream.of(Answer.UNKNOWN)).toList();
  }

  /** 1, 2.5 and 5 times each power of ten from the least, and then the greatest bound. */
  private static double[] buckets(int leastPower, double greatest) {
    DoubleStream steps =
        Stream.iterate(leastPower, power -> power + 1)
            .flatMap(power -> Stream.of("1e" + power, "2.5e" + power, "5e" + power))
            .mapToDouble(Double::parseDouble)
            .takeWhile(bound -> bound < greatest);
    return DoubleStream.concat(steps, DoubleStream.of(greatest)).toArray();
  }
}
