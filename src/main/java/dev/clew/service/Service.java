package dev.clew.service;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.clew.kafka.KafkaSettings;
import dev.clew.solve.Solver;
import io.micrometer.core.instrument.MeterRegistry;
import io.prometheus.client.CollectorRegistry;
import io.quarkus.runtime.ShutdownDelayInitiatedEvent;
import io.quarkus.runtime.StartupEvent;
import io.smallrye.common.annotation.Identifier;
import io.smallrye.mutiny.Multi;
import io.smallrye.reactive.messaging.kafka.KafkaClientService;
import io.vertx.core.Vertx;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.common.utils.ThreadUtils;
import org.eclipse.microprofile.reactive.messaging.Channel;
import org.eclipse.microprofile.reactive.messaging.Message;
import org.jboss.logging.Logger;

/** Puts the two lanes together, starts them, and stops them. */
@Singleton
final class Service {
  private static final Logger LOG = Logger.getLogger(Service.class);
  private static final int COMMIT_MILLIS = 250;
  private static final int WATCH_MILLIS = 2000;
  private static final Duration ADMIN_TIMEOUT = Duration.ofSeconds(5);

  private final Settings settings;
  private final Solver solver;
  private final Admin admin;
  private final ClusterWatch cluster;
  private final Lane quick;
  private final Lane slow;
  private final List<Lane> lanes;
  private final ScheduledExecutorService clock =
      Executors.newScheduledThreadPool(2, ThreadUtils.createThreadFactory("clew-clock-%d", true));
  private volatile boolean stopping;

  Service(
      Settings settings,
      Solver solver,
      KafkaClientService clients,
      MeterRegistry registry,
      CollectorRegistry prometheus,
      @Identifier("quick") Window quickWindow,
      @Identifier("slow") Window slowWindow) {
    this.settings = settings;
    this.solver = solver;
    admin = Topics.admin(settings.kafka(), ADMIN_TIMEOUT);
    cluster = new ClusterWatch(settings.kafka(), admin);
    var metrics = new Metrics(registry, prometheus);
    var routes = new Routes(settings, admin);
    var sender =
        new Sender(
            clients.<byte[], byte[]>getProducer(Channels.BATCHED).unwrap(),
            clients.<byte[], byte[]>getProducer(Channels.BULK).unwrap(),
            clients.<byte[], byte[]>getProducer(Channels.SINGLE).unwrap(),
            metrics);
    var outbox = new Outbox(settings.kafka(), sender, routes, metrics);
    var handler = new Handler(settings, solver, routes, outbox, metrics);
    quick = new Lane(Speed.QUICK, settings, quickWindow, clients, handler);
    slow = new Lane(Speed.SLOW, settings, slowWindow, clients, handler);
    lanes = List.of(quick, slow);
    metrics.watch(lanes, cluster);
  }

  void start(
      @Observes StartupEvent event,
      @Channel("quick") Multi<Message<List<Object>>> requests,
      @Channel("slow") Multi<Message<List<Object>>> slowRequests) {
    solver.prepare();
    requests.subscribe(quick);
    slowRequests.subscribe(slow);
    ThreadUtils.createThreadFactory("clew-tables", true)
        .newThread(solver::prepareLargeTables)
        .start();
    every(COMMIT_MILLIS, () -> lanes.forEach(Lane::commit));
    every(WATCH_MILLIS, this::watch);
    KafkaSettings kafka = settings.kafka();
    LOG.infof(
        "Serving: requests from %s, results to %s, on Kafka at %s. Workers in each lane: %s.",
        kafka.requestTopic(), kafka.resultTopic(), kafka.servers(), settings.workers());
  }

  /** The quick lane goes first, so that other replicas have its partitions within moments. */
  void stop(@Observes ShutdownDelayInitiatedEvent event, Vertx vertx) throws InterruptedException {
    stopping = true;
    long deadline = System.nanoTime() + settings.grace().toNanos();
    lanes.forEach(Lane::stopIntake);
    LOG.infof("Stopping: work in hand has up to %s ms.", settings.grace().toMillis());
    for (Lane lane : lanes) {
      lane.drain(deadline, new Departure(vertx));
    }
    clock.shutdownNow();
    admin.close(Duration.ZERO);
    LOG.info("Stopped.");
  }

  Optional<String> whyNotReady() {
    if (stopping) {
      return Optional.of("The service is stopping.");
    }
    if (!cluster.isReachable()) {
      return Optional.of("Kafka does not answer, or a topic is gone.");
    }
    return lanes.stream()
        .filter(lane -> !lane.window().hasJoinedGroup())
        .findFirst()
        .map(lane -> "The %s lane has not joined its group.".formatted(lane.speed().label()));
  }

  Optional<String> whyNotLive() {
    return lanes.stream()
        .filter(Lane::isStuck)
        .findFirst()
        .map(lane -> "The %s lane has work and makes no progress.".formatted(lane.speed().label()));
  }

  private void watch() {
    cluster.refresh();
    lanes.forEach(lane -> lane.checkProgress(cluster.isReachable()));
  }

  private void every(int millis, Runnable task) {
    var unused = clock.scheduleWithFixedDelay(task, 0, millis, MILLISECONDS);
  }
}
