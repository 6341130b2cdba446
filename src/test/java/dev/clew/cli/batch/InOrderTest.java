package dev.clew.cli.batch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class InOrderTest {
  private final List<String> sunk = new ArrayList<>();

  @Test
  void largeAnswersBehindASlowRequestStopTheReading() throws InterruptedException {
    InOrder<String> order = new InOrder<>(100, 1000, sunk::add);
    InOrder<String>.Ticket slow = order.take(1);
    order.take(1).complete("large", 1000);

    // A thread that is interrupted already throws where it would have waited.
    Thread.currentThread().interrupt();
    assertThatThrownBy(() -> order.take(1)).isInstanceOf(InterruptedException.class);

    slow.complete("slow");
    order.take(1000).complete("next");
    assertThat(sunk).containsExactly("slow", "large", "next");
  }
}
