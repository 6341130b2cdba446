package dev.clew.service;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.header.Header;

/** One request in hand. It ends exactly once, by {@link #done} or {@link #abandon}. */
record Job(Run run, int place, ConsumerRecord<byte[], byte[]> record, Origin origin) {
  Speed lane() {
    return run.batch().lane();
  }

  /** The partition was revoked, or the grace period is over: the request is another's to answer. */
  boolean isCancelled() {
    return run.batch().claim().isCancelled();
  }

  /** The broker has all that this request leads to, so its offset may be committed. */
  void done() {
    run.finishOne();
  }

  /** Nothing at or after this request's offset will be committed. */
  void abandon() {
    run.abandon(this);
  }

  /** The id of a request that gives none: its key, else its position. */
  String fallbackId() {
    return record.key() == null ? origin.position() : new String(record.key(), UTF_8);
  }

  /** The request's last header of each of these names, where it has a value. */
  List<Header> headers(List<String> names) {
    List<Header> found = new ArrayList<>();
    for (String name : names) {
      Header header = record.headers().lastHeader(name);
      if (header != null && header.value() != null) {
        found.add(header);
      }
    }
    return found;
  }
}
