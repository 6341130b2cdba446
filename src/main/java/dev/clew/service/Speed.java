package dev.clew.service;

import dev.clew.kafka.KafkaSettings;
import java.util.Locale;

/** Which of the two lanes. */
enum Speed {
  /** Reads the request topic, and gives every request a short first attempt. */
  QUICK,
  /** Reads what the quick lane forwarded, and searches for as long as each request allows. */
  SLOW;

  /** The lane's name in metrics, and that of its channel. */
  String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  String topic(KafkaSettings kafka) {
    return this == QUICK ? kafka.requestTopic() : kafka.slowTopic();
  }

  String group(KafkaSettings kafka) {
    return this == QUICK ? kafka.group() : kafka.slowGroup();
  }
}
