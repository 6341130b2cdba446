package dev.clew.client.load;

import static java.util.stream.Collectors.joining;

import dev.clew.solve.result.Part;
import dev.clew.solve.result.Result;
import dev.clew.solve.result.Status;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.HdrHistogram.Histogram;
import org.jspecify.annotations.Nullable;

/** The counts and latencies of a {@link Load}. */
public final class LoadStats {
  private final Map<Sample, Timings> bySample = new EnumMap<>(Sample.class);
  private final Timings all = new Timings();
  private final Map<Status, Long> statuses = new EnumMap<>(Status.class);
  private long sent;
  private long answered;
  private long repeated;
  private long nanos;
  private @Nullable Throwable failure;

  LoadStats() {}

  synchronized void sent() {
    sent++;
  }

  synchronized void answered(Sample sample, Result result, long latencyNanos) {
    answered++;
    statuses.merge(result.status(), 1L, Long::sum);
    Part.Source source = result.part(Part.Source.class);
    Part.Stats search = result.part(Part.Stats.class);
    long waiting = source == null ? 0 : source.waitMicros() * 1000;
    long solving = search == null ? 0 : search.solveNanos();
    bySample.computeIfAbsent(sample, first -> new Timings()).record(latencyNanos, waiting, solving);
    all.record(latencyNanos, waiting, solving);
  }

  synchronized void failed(Throwable cause) {
    failure = cause;
  }

  synchronized void finish(long nanos, long repeated) {
    this.nanos = nanos;
    this.repeated = repeated;
  }

  /** Why results are missing, if any are. */
  public synchronized Optional<Throwable> failure() {
    return Optional.ofNullable(failure);
  }

  /** Whether every request was answered, and none is INVALID or FAILED. Repeats are allowed. */
  public synchronized boolean isClean() {
    return answered == sent && statuses.keySet().stream().noneMatch(Status::isError);
  }

  public synchronized String report() {
    String counts =
        format(
                "Requests    %d sent, %d answered, %d missing, %d repeated%n",
                sent, answered, sent - answered, repeated)
            + format(
                "Throughput  %.1f results/s over %.1f s%n", answered * 1e9 / nanos, nanos / 1e9);
    if (answered == 0) {
      return counts;
    }
    String byStatus =
        statuses.entrySet().stream()
            .map(e -> e.getValue() + " " + e.getKey())
            .collect(joining(", "));
    Map<String, Timings> rows = new LinkedHashMap<>();
    bySample.forEach((sample, timings) -> rows.put(sample.label(), timings));
    rows.put("all", all);
    return counts + format("Statuses    %s%n", byStatus) + tables(rows);
  }

  private static String tables(Map<String, Timings> rows) {
    String totals =
        format("%nLatency, ms %9s %9s %9s %9s %9s%n", "results", "p50", "p95", "p99", "max");
    String parts =
        format("%n%11s %19s %19s %19s%n", "", "waiting", "solving", "the rest")
            + format("Parts, ms  %s%n", format(" %9s %9s", "p50", "p99").repeat(3));
    for (var row : rows.entrySet()) {
      Timings timings = row.getValue();
      String whole = millis(timings.total(), 50, 95, 99, 100);
      totals += format("%-11s %9d%s%n", row.getKey(), timings.total().getTotalCount(), whole);
      String split =
          Stream.of(timings.waiting(), timings.solving(), timings.rest())
              .map(part -> millis(part, 50, 99))
              .collect(joining());
      parts += format("%-11s%s%n", row.getKey(), split);
    }
    return totals + parts;
  }

  private static String millis(Histogram nanos, double... percentiles) {
    var columns = new StringBuilder();
    for (double percentile : percentiles) {
      columns.append(format(" %9.2f", nanos.getValueAtPercentile(percentile) / 1e6));
    }
    return columns.toString();
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation is not on our class path.
  private static String format(String format, Object... values) {
    return String.format(Locale.ROOT, format, values);
  }
}
