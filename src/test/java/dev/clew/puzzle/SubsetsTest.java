package dev.clew.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SubsetsTest {
  @Test
  void theChoicesGiveEverySubsetOnce() {
    int[] bits = {1, 2, 4, 8, 16, 32, 64};
    for (int size = 0; size <= bits.length; size++) {
      int wanted = size;
      int[] sets = IntStream.range(0, 128).filter(set -> Integer.bitCount(set) == wanted).toArray();
      int[] picked = new int[sets.length];
      Arrays.setAll(
          picked,
          choice ->
              Arrays.stream(
                      Subsets.pick(
                          bits,
                          wanted,
                          options -> {
                            assertThat(options).isEqualTo(sets.length);
                            return choice;
                          }))
                  .sum());
      assertThat(picked).containsExactlyInAnyOrder(sets);
    }
  }

  @Test
  void tooManySubsetsToNumberStillUseEveryPlaceAlike() {
    Random random = new Random(1);
    int[] places = IntStream.range(0, 256).toArray();
    int[] uses = new int[places.length];
    for (int round = 0; round < 2000; round++) {
      int[] subset = Subsets.pick(places, 32, random::nextInt);
      assertThat(subset).hasSize(32).isSorted().doesNotHaveDuplicates();
      Arrays.stream(subset).forEach(place -> uses[place]++);
    }
    assertThat(Arrays.stream(uses)).allMatch(count -> count > 175 && count < 325);
  }
}
