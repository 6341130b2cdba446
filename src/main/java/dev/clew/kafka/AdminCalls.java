package dev.clew.kafka;

import java.util.concurrent.CompletionException;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.KafkaFuture;

/** Calls to Kafka's admin client, made blocking. */
public final class AdminCalls {
  private AdminCalls() {}

  /** Waits for a call, and throws Kafka's own exception if it failed. */
  public static <T> T await(KafkaFuture<T> call) {
    try {
      return call.toCompletionStage().toCompletableFuture().join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof KafkaException cause ? cause : e;
    }
  }
}
