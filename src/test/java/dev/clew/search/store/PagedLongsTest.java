package dev.clew.search.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.clew.search.budget.Budget;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PagedLongsTest {
  private static final int LENGTH = 1_000_000;

  private final PagedLongs paged = new PagedLongs(Budget.of(60_000, 16 << 20));

  /** Pages are first written in any order, so neighbours in a slab are far apart in the array. */
  @Test
  void behavesAsAPlainArray() {
    Random random = new Random(1);
    long[] plain = new long[LENGTH];
    for (int writes : new int[] {10, 50, 100_000}) {
      for (int at : random.ints(writes, 0, LENGTH).toArray()) {
        plain[at] = random.nextLong();
        paged.set(at, plain[at]);
      }
      assertThat(Arrays.mismatch(contents(), plain)).isNegative();
    }
    paged.clear();
    assertThat(Arrays.mismatch(contents(), new long[LENGTH])).isNegative();
  }

  private long[] contents() {
    return IntStream.range(0, LENGTH).mapToLong(paged::get).toArray();
  }
}
