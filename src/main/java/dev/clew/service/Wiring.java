package dev.clew.service;

import dev.clew.solve.Solver;
import dev.clew.tables.Tables;
import io.prometheus.client.CollectorRegistry;
import io.smallrye.common.annotation.Identifier;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import org.eclipse.microprofile.config.Config;

/** The beans that are made, not found. */
final class Wiring {
  /** Enough to keep the workers busy while results are on their way to the broker. */
  private static final int QUICK_WINDOW = 4096;

  private Wiring() {}

  @Produces
  @Singleton
  static Settings settings(Config config) {
    // Raw, since a password may hold what looks like an expression.
    return Settings.from(name -> config.getConfigValue(name).getRawValue());
  }

  @Produces
  @Singleton
  static Solver solver(Settings settings) {
    var tables = new Tables(Tables.defaultFolder(), settings.limits().tableBytes(), new TableLog());
    return new Solver(settings.limits(), tables);
  }

  /** What the metrics endpoint serves. Quarkus's own bean is a new one for each user. */
  @Produces
  @Singleton
  static CollectorRegistry prometheus() {
    return new CollectorRegistry(true);
  }

  @Produces
  @Singleton
  @Identifier("quick")
  static Window quickWindow() {
    return new Window(QUICK_WINDOW);
  }

  /** One search for each worker, and one more while the last result is on its way. */
  @Produces
  @Singleton
  @Identifier("slow")
  static Window slowWindow(Settings settings) {
    return new Window(2 * settings.workers());
  }
}
