package dev.clew.service.reply;

import dev.clew.kafka.KafkaSettings;
import dev.clew.service.intake.RecordSize;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.kafka.clients.producer.Callback;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.serialization.ByteArraySerializer;

/** A Kafka producer for each profile, made when it is first needed. */
public final class Producers implements RecordWriter {
  private static final int LARGE_RECORD_BYTES = 32 << 10;

  private final KafkaSettings kafka;
  private final Map<ProducerProfile, Producer<byte[], byte[]>> producers =
      new ConcurrentHashMap<>();

  public Producers(KafkaSettings kafka) {
    this.kafka = kafka;
  }

  @Override
  public void write(
      ProducerRecord<byte[], byte[]> record, ProducerProfile profile, Callback callback) {
    boolean large =
        RecordSize.of(record.key(), record.value(), record.headers()) > LARGE_RECORD_BYTES;
    try {
      var unused = producerOf(large ? profile.unbatched() : profile).send(record, callback);
    } catch (RuntimeException e) {
      callback.onCompletion(null, e);
    }
  }

  @Override
  public int partitionsOf(String topic, ProducerProfile profile) {
    try {
      return Math.max(1, producerOf(profile).partitionsFor(topic).size());
    } catch (KafkaException e) {
      return 1;
    }
  }

  private Producer<byte[], byte[]> producerOf(ProducerProfile profile) {
    Producer<byte[], byte[]> known = producers.get(profile);
    return known != null ? known : producers.computeIfAbsent(profile, this::create);
  }

  private Producer<byte[], byte[]> create(ProducerProfile profile) {
    Map<String, Object> properties = kafka.producer(defaults(profile));
    if (profile.batchBytes() < ProducerProfile.FULL_BATCH_BYTES) {
      int wanted = Integer.parseInt(String.valueOf(properties.get("batch.size")).strip());
      properties.put("batch.size", Math.min(wanted, profile.batchBytes()));
    }
    if (profile.forReplyTopics()) {
      properties.put("max.block.ms", "0");
    }
    properties.put(
        "client.id",
        "%s-%s-%s%s"
            .formatted(
                properties.getOrDefault("client.id", "clew"),
                profile.forReplyTopics() ? "replies" : "results",
                profile.batchBytes(),
                profile.isForBacklog() ? "-backlog" : ""));
    properties.put("acks", "all");
    return new KafkaProducer<>(properties, new ByteArraySerializer(), new ByteArraySerializer());
  }

  private static Map<String, Object> defaults(ProducerProfile profile) {
    Map<String, Object> defaults = new HashMap<>();
    defaults.put("batch.size", Integer.toString(profile.batchBytes()));
    defaults.put("linger.ms", profile.isForBacklog() ? "4" : "1");
    defaults.put("send.buffer.bytes", "-1");
    // The outbox tries again, so none of these limits how long an outage may last.
    defaults.put("max.block.ms", "2000");
    defaults.put("delivery.timeout.ms", "30000");
    defaults.put("request.timeout.ms", "14000");
    if (profile.batchBytes() == 0) {
      defaults.put("linger.ms", "0");
      // Every client can read gzip, and it needs no native library.
      defaults.put("compression.type", "gzip");
      defaults.put("compression.gzip.level", "4");
      // The client counts bytes before compression. Let the broker judge.
      defaults.put("max.request.size", Integer.toString(48 << 20));
      defaults.put("buffer.memory", Integer.toString(48 << 20));
    }
    return defaults;
  }
}
