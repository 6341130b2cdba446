package dev.clew.service;

import static org.awaitility.Awaitility.await;

import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class SenderTest {
  @Test
  void aRetryThatThrowsIsRunAgain() {
    var runs = new AtomicInteger();

    new Sender(null, null, null, null)
        .later(
            () -> {
              if (runs.incrementAndGet() == 1) {
                throw new IllegalStateException("a fault that this test makes");
              }
            });

    await().atMost(Site.PATIENCE).until(() -> runs.get() == 2);
  }
}
