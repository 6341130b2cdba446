package dev.clew.service.intake;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.clew.kafka.HeaderNames;
import dev.clew.kafka.LaneId;
import java.time.Instant;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.header.internals.RecordHeader;

/**
 * Where and when a request first arrived. A forwarded request carries this in a header, as {@code
 * topic:partition:offset:timestamp}.
 *
 * @param timestamp in epoch milliseconds, by its producer's clock, which may run ahead of ours
 */
public record Origin(String topic, int partition, long offset, long timestamp) {
  private static final long YEAR_3000 = Instant.parse("3000-01-01T00:00:00Z").toEpochMilli();
  private static final Pattern TEXT =
      Pattern.compile("([\\w.-]{1,249}):(\\d{1,9}):(\\d{1,18}):(\\d{1,18})");

  /** The header is ignored on the request topic, where a client could forge it. */
  public static Origin of(LaneId lane, ConsumerRecord<?, ?> record) {
    Header header = lane == LaneId.QUICK ? null : record.headers().lastHeader(HeaderNames.ORIGIN);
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
    return new Origin(record.topic(), record.partition(), record.offset(), timestampOf(record));
  }

  /** A record with no timestamp, or one that no clock could have given, counts as sent now. */
  private static long timestampOf(ConsumerRecord<?, ?> record) {
    long timestamp = record.timestamp();
    return timestamp > 0 && timestamp < YEAR_3000 ? timestamp : System.currentTimeMillis();
  }

  /** Unique to the request, and the same on every delivery. */
  public String position() {
    return topic + ":" + partition + ":" + offset;
  }

  public Header toHeader() {
    return new RecordHeader(HeaderNames.ORIGIN, (position() + ":" + timestamp).getBytes(UTF_8));
  }
}
