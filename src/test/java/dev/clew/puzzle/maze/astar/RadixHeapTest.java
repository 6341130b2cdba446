package dev.clew.puzzle.maze.astar;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.clew.search.budget.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RadixHeapTest {
  /** At 64 bits the keys overflow again and again. */
  @ParameterizedTest
  @ValueSource(ints = {2, 9, 30, 57, 64})
  void itemsLeaveInTheOrderOfTheirTrueKeys(int riseBits) {
    Random random = new Random(riseBits);
    BigInteger greatestRise = new BigInteger(Long.toUnsignedString(RadixHeap.GREATEST_RISE));
    RadixHeap heap = new RadixHeap(Budget.of(60_000, 1 << 30));
    PriorityQueue<BigInteger> expected = new PriorityQueue<>();
    List<BigInteger> keyOfItem = new ArrayList<>();
    BigInteger last = BigInteger.ZERO;
    for (int round = 0; round < 5000; round++) {
      for (int more = expected.isEmpty() ? 1 : random.nextInt(3); more > 0; more--) {
        BigInteger key = last.add(new BigInteger(riseBits, random).min(greatestRise));
        heap.add(key.longValue(), keyOfItem.size());
        keyOfItem.add(key);
        expected.add(key);
      }
      last = keyOfItem.get(heap.removeLeast());
      assertThat(last).isEqualTo(expected.remove());
      assertThat(heap.isEmpty()).isEqualTo(expected.isEmpty());
    }
    assertThat(heap.floor()).isCloseTo(last.doubleValue(), withinPercentage(1e-10));
  }
}
