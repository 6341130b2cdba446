package dev.clew.client.load;

import static org.assertj.core.api.Assertions.assertThat;

import dev.clew.testing.Answers;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SampleTest {
  @ParameterizedTest
  @EnumSource(names = {"MAZE", "LEVEL", "TILES", "PIECES", "BLOCKS", "SOKOBAN"})
  void quickSamplesAreValidAndMostCanBeSolved(Sample sample) {
    var random = new Random(1);
    List<String> statuses =
        IntStream.range(0, 60)
            .mapToObj(
                i -> Answers.to(sample.request("1", random), Answers.SOLVER).get("status").asText())
            .toList();

    assertThat(statuses).isSubsetOf("SOLVED", "UNSOLVABLE");
    assertThat(statuses).filteredOn("SOLVED"::equals).hasSizeGreaterThan(30);
  }
}
