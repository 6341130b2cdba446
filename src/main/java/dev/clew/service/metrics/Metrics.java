package dev.clew.service.metrics;

import static java.util.Objects.requireNonNull;

import dev.clew.kafka.LaneId;
import dev.clew.solve.kinds.Kinds;
import dev.clew.solve.result.Part;
import dev.clew.solve.result.Result;
import dev.clew.solve.result.Status;
import dev.clew.solve.task.Solve;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.prometheus.client.CollectorRegistry;
import io.prometheus.client.Histogram;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** The meters. Every label takes one of a few fixed values. */
public final class Metrics {
  private record Series(RequestLabels labels, Status status) {}

  private record ResultMeters(Counter requests, Histogram.Child solves, Counter states) {}

  private record LaneMeters(Histogram.Child waits, Histogram.Child totals, Counter forwarded) {}

  private final MeterRegistry registry;
  private final Map<Series, ResultMeters> results = new ConcurrentHashMap<>();
  private final Map<LaneId, LaneMeters> lanes = new EnumMap<>(LaneId.class);

  // Prometheus's own histograms: Micrometer's timers read the clock several times for each value.
  private final Histogram solves;

  public Metrics(MeterRegistry registry, CollectorRegistry prometheus) {
    this.registry = registry;
    solves =
        Histogram.build("clew_solve_duration_seconds", "Time from decoded request to moves")
            .labelNames("puzzle")
            .buckets(buckets(-6, 60))
            .withoutExemplars()
            .register(prometheus);
    Histogram waits = ages(prometheus, "clew_wait_duration_seconds", "work on it begins");
    Histogram totals = ages(prometheus, "clew_end_to_end_duration_seconds", "its result is stored");
    for (LaneId lane : LaneId.values()) {
      String name = lane.label();
      Counter forwarded =
          counter("clew.forwarded", "Requests that left this lane for another", "lane", name);
      lanes.put(lane, new LaneMeters(waits.labels(name), totals.labels(name), forwarded));
    }
    // A series that first appears at 1 shows no increase, so these start at 0.
    Stream.concat(Kinds.names().stream(), Stream.of(RequestLabels.UNKNOWN.puzzle()))
        .map(puzzle -> new RequestLabels(puzzle, Solve.AUTO))
        .flatMap(labels -> Stream.of(Status.values()).map(status -> new Series(labels, status)))
        .forEach(this::metersOf);
  }

  /** A worker has begun on a request, which was sent at this time in epoch milliseconds. */
  public void started(LaneId lane, long timestamp) {
    metersOf(lane).waits.observe(secondsSince(timestamp));
  }

  /** Returns what counts the request, to be run once the broker has it on its next topic. */
  public Runnable forwarded(LaneId from) {
    return metersOf(from).forwarded::increment;
  }

  /**
   * Counts a result's search, and returns what counts the result, to be run once the broker has it.
   * That runs on the producer's one network thread, so as little as possible is left to it.
   */
  public Runnable answered(LaneId lane, long timestamp, RequestLabels labels, Result result) {
    ResultMeters meters = metersOf(new Series(labels, result.status()));
    Histogram.Child totals = metersOf(lane).totals;
    Part.Stats stats = result.stats();
    if (stats != null) {
      meters.solves.observe((double) stats.solveNanos() / 1e9);
      meters.states.increment((double) stats.expanded());
    }
    return () -> {
      meters.requests.increment();
      totals.observe(secondsSince(timestamp));
    };
  }

  public Counter counter(String name, String help, String... tags) {
    return Counter.builder(name).description(help).tags(tags).register(registry);
  }

  /** A counter whose owner keeps the count. */
  public void counter(String name, String help, LongSupplier count, String... tags) {
    // Micrometer holds the first argument weakly, and the function strongly.
    FunctionCounter.builder(name, this, unused -> (double) count.getAsLong())
        .description(help)
        .tags(tags)
        .register(registry);
  }

  public void gauge(String name, String help, Supplier<Number> value, String... tags) {
    Gauge.builder(name, value).description(help).tags(tags).register(registry);
  }

  /** Zero for a time that is ahead of our clock. */
  public static double secondsSince(long epochMillis) {
    return (double) Math.max(0, System.currentTimeMillis() - epochMillis) / 1e3;
  }

  private LaneMeters metersOf(LaneId lane) {
    return requireNonNull(lanes.get(lane));
  }

  private ResultMeters metersOf(Series series) {
    ResultMeters known = results.get(series);
    return known != null ? known : results.computeIfAbsent(series, this::register);
  }

  private ResultMeters register(Series series) {
    String puzzle = series.labels.puzzle();
    String[] tags = {
      "puzzle", puzzle, "algorithm", series.labels.algorithm(), "status", series.status.name()
    };
    return new ResultMeters(
        counter("clew.requests", "Requests whose result Kafka has stored", tags),
        solves.labels(puzzle),
        counter("clew.states.expanded", "States whose moves were generated", "puzzle", puzzle));
  }

  private static Histogram ages(CollectorRegistry prometheus, String name, String moment) {
    return Histogram.build(name, "A request's age when " + moment)
        .labelNames("lane")
        .buckets(buckets(-3, 2500))
        .withoutExemplars()
        .register(prometheus);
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
