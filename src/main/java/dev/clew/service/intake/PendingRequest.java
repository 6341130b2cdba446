package dev.clew.service.intake;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.clew.kafka.LaneId;
import dev.clew.service.offsets.Batch;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.header.Header;

/** One record in flight. It ends exactly once, by {@link #complete} or {@link #abandon}. */
public record PendingRequest(
    LaneId lane, Batch batch, ConsumerRecord<byte[], byte[]> record, Origin origin) {
  /** What a Schema Registry serializer puts before the JSON: a zero byte and a four-byte id. */
  private static final int SCHEMA_PREFIX = 5;

  public PendingRequest(LaneId lane, Batch batch, ConsumerRecord<byte[], byte[]> record) {
    this(lane, batch, record, Origin.of(lane, record));
  }

  public boolean isTombstone() {
    return record.value() == null;
  }

  /** The value, without any Schema Registry prefix. */
  public byte[] json() {
    byte[] value = record.value();
    boolean prefixed =
        value.length > SCHEMA_PREFIX
            && value[0] == 0
            && "{ \t\r\n".indexOf(value[SCHEMA_PREFIX]) >= 0;
    return prefixed ? Arrays.copyOfRange(value, SCHEMA_PREFIX, value.length) : value;
  }

  /** The id of a request that gives none: its key, else its position. */
  public String fallbackId() {
    return record.key() == null ? origin.position() : new String(record.key(), UTF_8);
  }

  /** The request's last header of each of these names, where it has a value. */
  public List<Header> headers(List<String> names) {
    List<Header> found = new ArrayList<>();
    for (String name : names) {
      Header header = record.headers().lastHeader(name);
      if (header != null && header.value() != null) {
        found.add(header);
      }
    }
    return found;
  }

  /** The partition was revoked, or the grace period is over: another replica will answer it. */
  public boolean isRevoked() {
    return batch.isRevoked();
  }

  /** The broker has all that this request leads to, so its offset may be committed. */
  public void complete() {
    batch.completeOne();
  }

  /** Nothing at or after this request's offset will be committed. */
  public void abandon() {
    batch.abandonOne();
  }
}
