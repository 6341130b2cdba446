package dev.clew.client.load;

import java.util.Map;
import java.util.NavigableMap;
import java.util.Random;
import java.util.TreeMap;

/** How often each kind of request comes up. */
public final class Mix {
  /** The kinds lie end to end on a line, each as long as its weight. The keys are their starts. */
  private final NavigableMap<Double, Sample> line = new TreeMap<>();

  private double length;

  public Mix(Map<Sample, Double> weights) {
    weights.forEach(
        (sample, weight) -> {
          line.put(length, sample);
          length += weight;
        });
  }

  /** No weight may be negative, and one must be positive. */
  public static boolean allows(Map<Sample, Double> weights) {
    var all = weights.values().stream().mapToDouble(Double::doubleValue).summaryStatistics();
    return all.getMin() >= 0 && all.getSum() > 0 && Double.isFinite(all.getSum());
  }

  Sample pick(Random random) {
    return line.floorEntry(random.nextDouble(length)).getValue();
  }
}
