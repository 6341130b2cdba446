package dev.clew.service.reply;

import dev.clew.puzzle.InvalidInput;
import org.jspecify.annotations.Nullable;

/**
 * Where a result goes.
 *
 * @param partition null to let the result's key pick one
 * @param mistake what is wrong with the request's headers. The route then leads to the results
 *     topic, and the result is {@code INVALID}.
 */
public record Route(
    String topic,
    @Nullable Integer partition,
    ProducerProfile profile,
    @Nullable InvalidInput mistake) {

  /** The topic, and the partition if the request names one. */
  String destination() {
    return partition == null ? topic : topic + ":" + partition;
  }

  boolean isReplyTopic() {
    return profile.forReplyTopics();
  }
}
