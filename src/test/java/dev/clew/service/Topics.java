package dev.clew.service;

import org.apache.kafka.common.KafkaFuture;

/** The former home of {@link dev.clew.kafka.Topics#await}. */
final class Topics {
  private Topics() {}

  static <T> T await(KafkaFuture<T> call) {
    return dev.clew.kafka.Topics.await(call);
  }
}
