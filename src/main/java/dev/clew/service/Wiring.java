package dev.clew.service;

import dev.clew.kafka.KafkaSettings;
import io.prometheus.client.CollectorRegistry;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;

/** The beans that are made, not found. */
final class Wiring {
  private Wiring() {}

  @Produces
  @Singleton
  static Settings settings() {
    return Settings.ofProcess();
  }

  @Produces
  @Singleton
  static KafkaSettings kafka(Settings settings) {
    return settings.kafka();
  }

  /** What the metrics endpoint serves. Quarkus's own bean is a new one for each user. */
  @Produces
  @Singleton
  static CollectorRegistry prometheus() {
    return new CollectorRegistry(true);
  }
}
