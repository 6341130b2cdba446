package dev.clew.client.load;

import static org.assertj.core.api.Assertions.assertThat;

import dev.clew.solve.result.Part;
import dev.clew.solve.result.Result;
import dev.clew.solve.result.Status;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LoadStatsTest {
  /** A latency of 7 ms, of which 2 are solving. The service's clock may be ahead or behind. */
  @ParameterizedTest
  @CsvSource({"4000, 4.00, 1.00", "900000, 5.00, 0.00", "-900000, 0.00, 5.00"})
  void waitingSolvingAndTheRestAddUp(long waitMicros, String waiting, String rest) {
    List<Part> parts =
        List.of(new Part.Stats("bfs", 1, 2_000_000), new Part.Source("t", 0, 0, waitMicros));
    var stats = new LoadStats();
    stats.sent();
    stats.answered(Sample.MAZE, new Result("1", Status.SOLVED, parts, null), 7_000_000);
    stats.finish(1_000_000_000, 0);

    assertThat(stats.report().replaceAll(" +", " ").lines())
        .contains(
            "maze 1 7.00 7.00 7.00 7.00",
            String.join(" ", "maze", waiting, waiting, "2.00 2.00", rest, rest));
  }
}
