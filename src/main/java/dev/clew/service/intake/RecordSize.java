package dev.clew.service.intake;

import java.util.List;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.header.Headers;
import org.jspecify.annotations.Nullable;

/** The memory that a record holds: its key, its value and its headers, all uncompressed. */
public final class RecordSize {
  /** About what a header's objects take, however short its text. */
  private static final int HEADER_OVERHEAD = 100;

  private RecordSize() {}

  public static long of(List<ConsumerRecord<byte[], byte[]>> records) {
    long bytes = 0;
    for (ConsumerRecord<byte[], byte[]> record : records) {
      bytes += of(record.key(), record.value(), record.headers());
    }
    return bytes;
  }

  public static long of(byte @Nullable [] key, byte @Nullable [] value, Headers headers) {
    return of(key) + of(value) + of(headers);
  }

  static long of(Headers headers) {
    long bytes = 0;
    for (Header header : headers) {
      bytes += HEADER_OVERHEAD + header.key().length() + of(header.value());
    }
    return bytes;
  }

  static long of(byte @Nullable [] bytes) {
    return bytes == null ? 0 : bytes.length;
  }
}
