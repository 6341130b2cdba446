package dev.clew.service.health;

import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Liveness;
import org.eclipse.microprofile.health.Readiness;

/**
 * The health checks. They read what is already known, and never wait for the broker or a worker.
 */
@Singleton
final class Probes {
  private final Health health;

  Probes(Health health) {
    this.health = health;
  }

  @Produces
  @Singleton
  @Readiness
  HealthCheck readiness() {
    return check("kafka", health::whyNotReady);
  }

  @Produces
  @Singleton
  @Liveness
  HealthCheck liveness() {
    return check("progress", health::whyNotLive);
  }

  private static HealthCheck check(String name, Supplier<Optional<String>> problem) {
    return () ->
        problem
            .get()
            .map(
                reason -> HealthCheckResponse.named(name).down().withData("reason", reason).build())
            .orElseGet(() -> HealthCheckResponse.up(name));
  }
}
