package dev.clew.service.health;

import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.util.Optional;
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
    return () -> response("kafka", health.whyNotReady());
  }

  @Produces
  @Singleton
  @Liveness
  HealthCheck liveness() {
    return () -> response("progress", health.whyNotLive());
  }

  private static HealthCheckResponse response(String name, Optional<String> problem) {
    var response = HealthCheckResponse.named(name).status(problem.isEmpty());
    problem.ifPresent(reason -> response.withData("reason", reason));
    return response.build();
  }
}
