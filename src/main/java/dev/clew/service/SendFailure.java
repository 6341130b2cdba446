package dev.clew.service;

import java.util.Locale;
import org.apache.kafka.common.InvalidRecordException;
import org.apache.kafka.common.errors.InvalidTopicException;
import org.apache.kafka.common.errors.RecordBatchTooLargeException;
import org.apache.kafka.common.errors.RecordTooLargeException;
import org.apache.kafka.common.errors.TopicAuthorizationException;

/** Why the broker does not have a record. */
enum SendFailure {
  /** The same record may get through later. */
  UNAVAILABLE,
  TOO_LARGE,
  /** The topic will not take it from us. */
  REFUSED;

  static SendFailure of(Exception e) {
    if (e instanceof RecordTooLargeException || e instanceof RecordBatchTooLargeException) {
      return TOO_LARGE;
    }
    boolean refused =
        e instanceof TopicAuthorizationException
            || e instanceof InvalidTopicException
            || e instanceof InvalidRecordException;
    return refused ? REFUSED : UNAVAILABLE;
  }

  String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
