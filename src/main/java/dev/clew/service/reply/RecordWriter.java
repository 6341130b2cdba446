package dev.clew.service.reply;

import org.apache.kafka.clients.producer.Callback;
import org.apache.kafka.clients.producer.ProducerRecord;

/** Writes records to Kafka. */
public interface RecordWriter {
  /** Calls back exactly once: on this thread, or on one that must not block. */
  void write(ProducerRecord<byte[], byte[]> record, ProducerProfile profile, Callback callback);

  /** How many partitions one of the service's topics has; 1 while that cannot be learnt. */
  int partitionsOf(String topic, ProducerProfile profile);
}
