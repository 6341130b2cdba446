package dev.clew.client;

import dev.clew.format.json.CancelJson;
import dev.clew.kafka.AdminCalls;
import dev.clew.kafka.KafkaSettings;
import java.util.List;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;

/** Asks every replica to drop the unanswered requests of an id. */
public final class CancelSender {
  private CancelSender() {}

  /**
   * Returns once the broker has stored the cancel.
   *
   * @param id a request's id, or the start of several ids and then {@code *}
   * @throws ClientException if Kafka cannot be reached, or does not take it
   */
  public static void send(KafkaSettings settings, String id) throws InterruptedException {
    String topic = settings.cancelTopic();
    try (Admin admin = KafkaClients.admin(settings)) {
      // Looked up first: a producer would make the broker create a mistyped topic.
      AdminCalls.await(admin.describeTopics(List.of(topic)).allTopicNames());
      try (Producer<byte[], byte[]> producer = KafkaClients.producer(settings, topic)) {
        producer.send(new ProducerRecord<>(topic, CancelJson.write(id))).get();
      }
    } catch (UnknownTopicOrPartitionException e) {
      throw KafkaClients.noSuchTopic(settings, topic, "CLEW_REQUEST_TOPIC");
    } catch (KafkaException | ExecutionException e) {
      throw new ClientException(settings.explain(e));
    }
  }
}
