package dev.clew.service;

import dev.clew.kafka.KafkaSettings;
import io.prometheus.client.CollectorRegistry;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;

/** Producer methods for the beans that Quarkus cannot construct by itself. */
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

  /** The registry behind {@code /q/metrics}. Quarkus's own bean is not a singleton. */
  @Produces
  @Singleton
  static CollectorRegistry prometheus() {
    return new CollectorRegistry(true);
  }
}
