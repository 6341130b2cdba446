package dev.clew.client;

import dev.clew.format.json.CancelJson;
import dev.clew.kafka.KafkaSettings;
import dev.clew.kafka.Topics;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;

/** Asks every replica to drop the unanswered requests of an id. */
public final class Cancel {
  private Cancel() {}

  /**
   * Returns once the broker has stored the cancel.
   *
   * @param id a request's id, or the start of several ids and then {@code *}
   * @throws ClientException if Kafka cannot be reached, or does not take it
   */
  public static void send(KafkaSettings settings, String id) throws InterruptedException {
    String topic = settings.cancelTopic();
    try (Admin admin = Clients.admin(settings)) {
      // A producer would have the broker create a mistyped topic, which no service reads.
      if (!Topics.exists(admin, topic)) {
        throw Clients.noSuchTopic(settings, topic, "CLEW_REQUEST_TOPIC");
      }
      try (Producer<byte[], byte[]> producer = Clients.producer(settings, topic)) {
        producer.send(new ProducerRecord<>(topic, CancelJson.write(id))).get();
      }
    } catch (KafkaException | ExecutionException e) {
      throw new ClientException(settings.explain(e));
    }
  }
}
