package dev.clew.search.matching;

import static dev.clew.search.matching.Matching.IMPOSSIBLE;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MatchingTest {
  private final Random random = new Random(1);

  @Test
  void agreesWithTryingEveryPairingAsRowsChange() {
    int impossible = 0;
    for (int round = 0; round < 600; round++) {
      int columns = 1 + random.nextInt(6);
      int[][] costs = new int[columns][];
      double forbidden = random.nextInt(4) * 0.2;
      Matching matching = new Matching(columns);
      for (int row = 0; row < costs.length; row++) {
        costs[row] = randomRow(columns, forbidden);
        matching.setRow(row, costs[row]);
      }
      assertThat(matching.solve()).isEqualTo(bruteForce(costs));
      for (int change = 0; change < 12; change++) {
        int row = random.nextInt(costs.length);
        int[][] changed = costs.clone();
        changed[row] = randomRow(columns, forbidden);
        int expected = bruteForce(changed);
        impossible += expected == IMPOSSIBLE ? 1 : 0;
        assertThat(matching.totalWithRow(row, changed[row])).isEqualTo(expected);
        if (random.nextBoolean()) {

          costs = changed;
          assertThat(matching.replaceRow(row, costs[row])).isEqualTo(expected);
          assertThat(costOfPairs(matching, costs)).isEqualTo(expected);
        }
      }
    }
    assertThat(impossible).isBetween(200, 3000);
  }

  @Test
  void staysExactOverALongSeriesOfChanges() {
    int size = 20;
    Matching changing = new Matching(size);
    Matching fresh = new Matching(size);
    changing.solve();
    for (int change = 0; change < 5000; change++) {
      int row = random.nextInt(size);
      int[] costs = randomRow(size, 0.85);
      fresh.setRow(row, costs);
      assertThat(changing.replaceRow(row, costs)).isEqualTo(fresh.solve());
    }
  }

  private int[] randomRow(int columns, double forbidden) {
    return IntStream.range(0, columns)
        .map(column -> random.nextDouble() < forbidden ? IMPOSSIBLE : random.nextInt(12))
        .toArray();
  }

  private static long costOfPairs(Matching matching, int[][] costs) {
    int[] rows = IntStream.range(0, costs.length).toArray();
    assertThat(Arrays.stream(rows).map(matching::columnOf).distinct()).hasSize(costs.length);
    long sum = Arrays.stream(rows).mapToLong(row -> costs[row][matching.columnOf(row)]).sum();
    return Math.min(sum, IMPOSSIBLE);
  }

  private static int bruteForce(int[][] costs) {
    return bruteForce(costs, 0, 0);
  }

  private static int bruteForce(int[][] costs, int row, int taken) {
    int columns = costs[0].length;
    if (row == costs.length) {
      return 0;
    }
    int best = IMPOSSIBLE;
    for (int column = 0; column < columns; column++) {
      if ((taken >> column & 1) == 0) {
        best = Math.min(best, costs[row][column] + bruteForce(costs, row + 1, taken | 1 << column));
      }
    }
    return best;
  }
}
