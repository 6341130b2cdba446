package dev.clew.service.reply;

/**
 * Which producer writes a record.
 *
 * @param forReplyTopics whether the topic is a client's. Those have producers of their own, which
 *     never block, so that a broken one cannot delay a write to the service's topics.
 * @param batchBytes the largest batch. At 0 each record goes by itself, compressed.
 * @param isForBacklog whether to wait a few milliseconds for fuller batches, which cost the broker
 *     and the producer less
 */
public record ProducerProfile(boolean forReplyTopics, int batchBytes, boolean isForBacklog) {
  static final int FULL_BATCH_BYTES = 128 << 10;

  public ProducerProfile(boolean forReplyTopics, int batchBytes) {
    this(forReplyTopics, batchBytes, false);
  }

  /**
   * For a topic with this {@code max.message.bytes}. A batch must fit it: Kafka's producer splits a
   * refused batch into batches of the same size, again and again until it times out. Rounding down
   * to a power of two keeps the producers few.
   */
  static ProducerProfile within(boolean forReplyTopics, int maxMessageBytes) {
    return new ProducerProfile(
        forReplyTopics, Integer.highestOneBit(Math.min(maxMessageBytes, FULL_BATCH_BYTES)));
  }

  /**
   * The profile to use under a backlog. Reply topics keep theirs: a new producer that never blocks
   * would fail its first writes.
   */
  public ProducerProfile forBacklog() {
    return new ProducerProfile(forReplyTopics, batchBytes, !forReplyTopics);
  }

  ProducerProfile unbatched() {
    return new ProducerProfile(forReplyTopics, 0);
  }
}
