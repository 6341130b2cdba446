package dev.clew.service.reply;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CircuitBreakerTest {
  private final CircuitBreaker breaker = new CircuitBreaker();
  private final List<String> givenUp = new ArrayList<>();

  @Test
  void aWriteThatBlocksNothingIsWaitedForLonger() {
    CircuitBreaker.Write write = admit("replies", false);

    tick(29, true);
    assertThat(givenUp).isEmpty();
    tick(1, true);

    assertThat(givenUp).containsExactly("replies");
    assertThat(write.end()).isFalse();
  }

  @Test
  void noWriteIsGivenUpForAnOutageOfTheCluster() {
    CircuitBreaker.Write write = admit("replies", true);

    tick(2, true);
    tick(100, false);
    tick(2, true);

    assertThat(givenUp).isEmpty();
    assertThat(write.end()).isTrue();
  }

  @Test
  void anOpenCircuitGivesUpAtOnceUntilAProbeIsStored() {
    admit("broken", true);
    tick(3, true);
    assertThat(admit("broken", true)).isNull();
    assertThat(admit("sound", true).end()).isTrue();

    tick(1, true);
    CircuitBreaker.Write probe = admit("broken", true);
    assertThat(admit("broken", true)).isNull();
    probe.stored();

    assertThat(probe.end()).isFalse();
    assertThat(admit("broken", true).end()).isTrue();
    assertThat(givenUp).hasSize(4).containsOnly("broken");
  }

  private CircuitBreaker.Write admit(String topic, boolean isBlocking) {
    return breaker.admit(topic, () -> isBlocking, () -> givenUp.add(topic));
  }

  private void tick(int times, boolean healthy) {
    IntStream.range(0, times).forEach(n -> breaker.tick(healthy));
  }
}
