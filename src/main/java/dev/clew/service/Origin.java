package dev.clew.service;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.clew.kafka.HeaderNames;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.header.Header;

/** Where and when a request arrived. A forwarded request carries it along in a header. */
record Origin(String topic, int partition, long offset, long timestamp) {
  private static final Pattern TEXT =
      Pattern.compile("([\\w.-]{1,249}):(\\d{1,9}):(\\d{1,18}):(\\d{1,18})");

  /** The header counts only on the slow topic, where the service alone writes. */
  static Origin of(Speed lane, ConsumerRecord<?, ?> record, long polledAt) {
    Header header = lane == Speed.SLOW ? record.headers().lastHeader(HeaderNames.ORIGIN) : null;
    if (header != null && header.value() != null) {
      Matcher parts = TEXT.matcher(new String(header.value(), UTF_8));
      if (parts.matches()) {
        return new Origin(
            parts.group(1),
            Integer.parseInt(parts.group(2)),
            Long.parseLong(parts.group(3)),
            Long.parseLong(parts.group(4)));
      }
    }
    // A producer may send no timestamp, or one from a clock that runs ahead.
    long timestamp = record.timestamp() <= 0 ? polledAt : Math.min(record.timestamp(), polledAt);
    return new Origin(record.topic(), record.partition(), record.offset(), timestamp);
  }

  /** Unique to the request, and the same on every delivery. */
  String position() {
    return topic + ":" + partition + ":" + offset;
  }

  byte[] toHeader() {
    return (position() + ":" + timestamp).getBytes(UTF_8);
  }
}
