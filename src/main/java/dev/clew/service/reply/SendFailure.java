package dev.clew.service.reply;

import java.util.Locale;
import org.apache.kafka.common.errors.RecordBatchTooLargeException;
import org.apache.kafka.common.errors.RecordTooLargeException;
import org.apache.kafka.common.errors.RetriableException;

/** Why the broker does not have a record. */
enum SendFailure {
  /** Kafka calls the error retriable: the same record may get through later. */
  UNAVAILABLE,
  TOO_LARGE,
  /** Any other error. */
  REFUSED;

  static SendFailure of(Exception e) {
    if (e instanceof RecordTooLargeException || e instanceof RecordBatchTooLargeException) {
      return TOO_LARGE;
    }
    return e instanceof RetriableException ? UNAVAILABLE : REFUSED;
  }

  String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
