package dev.clew.puzzle.maze.grid;

/**
 * The lengths of a straight and of a diagonal step, as whole numbers.
 *
 * <p>A path costs <i>a</i> + <i>b</i>√2. Two such costs compare under a fraction P/Q as they do
 * under √2, unless some fraction whose denominator is the difference of their <i>b</i>s lies
 * between the two. Every P/Q used here is within 1/Q² of √2, and no other fraction with a
 * denominator below Q comes so near P/Q. So costs whose <i>b</i> is below Q are in their true
 * order.
 */
public record Metric(long straight, long diagonal) {
  /**
   * Orders the cheapest paths of every maze. A path of the fewest straight steps visits at most
   * three cells of any two by two square, so a cheapest path costs at most 3/4 × 4096² × 10⁶, and
   * its <i>b</i> is under 9 × 10¹². Sums in this metric overflow: see {@code RadixHeap}.
   */
  public static final Metric FINEST = new Metric(12_477_253_282_759L, 17_645_500_813_642L);

  /** For a maze with no diagonal steps, where going one cell aslant takes two straight ones. */
  public static final Metric STRAIGHT_ONLY = new Metric(1, 2);

  /** The coarsest that orders the cheapest paths of a map whose cells cost this much in all. */
  public static Metric ordering(long totalCost) {
    Metric metric = new Metric(169, 239);
    while (!metric.orders((double) totalCost)) {
      metric = metric.finer();
    }
    return metric.straight < FINEST.straight ? metric : FINEST;
  }

  /** The finest in which twice this cost fits a long. It never overstates a diagonal. */
  public static Metric fitting(long greatestCost) {
    Metric metric = new Metric(1, 1);
    while (metric.finer().diagonal <= Long.MAX_VALUE / 8 / greatestCost) {
      metric = metric.finer();
    }
    return metric;
  }

  /** The next convergent of √2 on the same side of it. */
  private Metric finer() {
    return new Metric(3 * straight + 2 * diagonal, 4 * straight + 3 * diagonal);
  }

  /** Whether all costs up to this one, in the user's units, are in their true order. */
  public boolean orders(double cost) {
    return cost < straight;
  }

  public long lengthOf(Step step) {
    return step.isDiagonal() ? diagonal : straight;
  }

  /** The length of the shortest way across this many rows and columns, were there no walls. */
  public long across(int rows, int cols) {
    int sum = Math.abs(rows) + Math.abs(cols);
    int apart = Math.abs(Math.abs(rows) - Math.abs(cols));
    return ((sum - apart) >> 1) * diagonal + apart * straight;
  }

  /** No less than the true cost. A diagonal falls short of its true length by under 1/2Q. */
  public long roundedUp(Trip.Cost cost) {
    long shortfall = cost.diagonal() == 0 ? 0 : cost.diagonal() / (2 * straight) + 1;
    return cost.straight() * straight + cost.diagonal() * diagonal + shortfall;
  }
}
