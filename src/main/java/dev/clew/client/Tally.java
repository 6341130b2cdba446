package dev.clew.client;

import static java.util.stream.Collectors.joining;

import dev.clew.solve.result.Status;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.HdrHistogram.Histogram;
import org.jspecify.annotations.Nullable;

/** What came of a {@link Load}. */
public final class Tally {
  private static final int SIGNIFICANT_DIGITS = 3;

  private final Map<Sample, Histogram> latencies = new EnumMap<>(Sample.class);
  private final Map<Status, Long> statuses = new EnumMap<>(Status.class);
  private long sent;
  private long answered;
  private long repeated;
  private long nanos;
  private @Nullable Throwable failure;

  Tally() {}

  synchronized void sent() {
    sent++;
  }

  synchronized void answered(Sample sample, Status status, long latencyNanos) {
    answered++;
    statuses.merge(status, 1L, Long::sum);
    latencies
        .computeIfAbsent(sample, first -> new Histogram(SIGNIFICANT_DIGITS))
        .recordValue(latencyNanos);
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

  /** Whether every request was answered, and none wrongly. Repeats are allowed. */
  public synchronized boolean isClean() {
    return answered == sent && statuses.keySet().stream().noneMatch(Status::isError);
  }

  public synchronized String report() {
    StringBuilder text = new StringBuilder();
    line(
        text,
        "Requests    %d sent, %d answered, %d missing, %d repeated",
        sent,
        answered,
        sent - answered,
        repeated);
    line(text, "Throughput  %.1f results/s over %.1f s", answered * 1e9 / nanos, nanos / 1e9);
    if (answered > 0) {
      String byStatus =
          statuses.entrySet().stream()
              .map(e -> e.getValue() + " " + e.getKey())
              .collect(joining(", "));
      line(text, "Statuses    %s%n", byStatus);
      line(text, "Latency, ms %9s %9s %9s %9s %9s", "results", "p50", "p95", "p99", "max");
      Histogram all = new Histogram(SIGNIFICANT_DIGITS);
      latencies.values().forEach(all::add);
      latencies.forEach((sample, each) -> row(text, sample.label(), each));
      row(text, "all", all);
    }
    return text.toString();
  }

  private static void row(StringBuilder text, String name, Histogram latency) {
    text.append(String.format(Locale.ROOT, "%-11s %9d", name, latency.getTotalCount()));
    for (double percentile : new double[] {50, 95, 99, 100}) {
      text.append(
          String.format(Locale.ROOT, " %9.2f", latency.getValueAtPercentile(percentile) / 1e6));
    }
    text.append(System.lineSeparator());
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation is not on our class path.
  private static void line(StringBuilder text, String format, Object... values) {
    text.append(String.format(Locale.ROOT, format, values)).append(System.lineSeparator());
  }
}
