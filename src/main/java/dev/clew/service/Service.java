package dev.clew.service;

import dev.clew.kafka.KafkaSettings;
import dev.clew.service.cancel.CancelReader;
import dev.clew.service.cancel.Cancellations;
import dev.clew.service.health.ClusterWatch;
import dev.clew.service.health.Health;
import dev.clew.service.health.Supervisor;
import dev.clew.service.intake.Sources;
import dev.clew.service.metrics.Metrics;
import dev.clew.service.reply.CircuitBreaker;
import dev.clew.service.reply.Outbox;
import dev.clew.service.reply.Producers;
import dev.clew.service.reply.Retries;
import dev.clew.service.reply.Router;
import dev.clew.solve.Solver;
import dev.clew.tables.Tables;
import io.micrometer.core.instrument.MeterRegistry;
import io.prometheus.client.CollectorRegistry;
import io.quarkus.runtime.ShutdownDelayInitiatedEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.kafka.clients.admin.Admin;
import org.jboss.logging.Logger;

/** Puts the service together, starts it, and stops it. */
@Singleton
final class Service implements Health {
  private static final Logger LOG = Logger.getLogger(Service.class);
  private static final Duration COMMIT_PERIOD = Duration.ofMillis(250);
  private static final Duration WATCH_PERIOD = Duration.ofSeconds(1);
  private static final Duration ADMIN_TIMEOUT = Duration.ofSeconds(5);

  private final Supervisor supervisor = new Supervisor();
  private final Cancellations cancellations = new Cancellations();
  private final CircuitBreaker breaker = new CircuitBreaker();
  private final Settings settings;
  private final KafkaSettings kafka;
  private final Solver solver;
  private final Admin admin;
  private final ClusterWatch cluster;
  private final CancelReader cancelReader;
  private final Producers producers;
  private final Router router;
  private final List<Lane> lanes = new ArrayList<>();
  private volatile boolean warm;
  private volatile boolean stopping;

  Service(
      Settings settings, Sources sources, MeterRegistry registry, CollectorRegistry prometheus) {
    this.settings = settings;
    kafka = settings.kafka();
    var tables = new Tables(Tables.defaultFolder(), settings.limits().tableBytes(), new TableLog());
    solver = new Solver(settings.limits(), tables);
    admin = kafka.admin(ADMIN_TIMEOUT);
    cluster = new ClusterWatch(kafka, admin);
    cancelReader = new CancelReader(kafka, cancellations);
    producers = new Producers(kafka);
    router = Router.connect(kafka, settings::mayReplyTo, admin);

    var metrics = new Metrics(registry, prometheus);
    var retries = new Retries(supervisor, metrics);
    var outbox = new Outbox(kafka, producers, router, breaker, retries, metrics);
    var handler = new RequestHandler(settings.limits(), solver, router, outbox, metrics);
    for (LanePolicy policy : LanePolicy.all(settings.workers())) {
      var workers = new Workers(settings.workers(), supervisor.threads(policy.id().label()));
      var context = new LaneContext(policy, settings, workers, cancellations);
      lanes.add(new Lane(context, sources.of(policy.id()), handler, supervisor));
    }
    registerMeters(metrics);
  }

  /** The rest of the start runs in the background, so that the probes answer meanwhile. */
  void start(@Observes StartupEvent event) {
    Thread.setDefaultUncaughtExceptionHandler(supervisor::died);
    supervisor.start("cancel", cancelReader);
    supervisor.every(WATCH_PERIOD, this::watchCluster);
    supervisor.start("start", this::warmUpAndServe);
  }

  /** Each lane leaves its group as soon as it has drained, whatever the others still run. */
  void stop(@Observes ShutdownDelayInitiatedEvent event) throws InterruptedException {
    long deadline = System.nanoTime() + settings.grace().toNanos();
    synchronized (this) {
      stopping = true;
      lanes.forEach(Lane::stopIntake);
    }
    LOG.infof("Stopping: work in hand has up to %s ms.", settings.grace().toMillis());
    List<Thread> drains =
        lanes.stream().map(lane -> supervisor.start("drain", () -> lane.drain(deadline))).toList();
    for (Thread drain : drains) {
      drain.join();
    }
    supervisor.stop();
    cancelReader.stop();
    admin.close(Duration.ZERO);
    LOG.info("Stopped.");
  }

  @Override
  public Optional<String> whyNotReady() {
    if (stopping) {
      return Optional.of("The service is stopping.");
    }
    if (!cluster.isReachable()) {
      return Optional.of("Kafka does not answer, or a topic is gone.");
    }
    String starting = "The service is warming up, and joining its groups.";
    return supervisor.failure().or(() -> warm ? Optional.empty() : Optional.of(starting));
  }

  @Override
  public Optional<String> whyNotLive() {
    Optional<String> stalled = lanes.stream().filter(Lane::isStalled).map(Lane::label).findFirst();
    return supervisor.failure().or(() -> stalled.map("The %s lane makes no progress."::formatted));
  }

  /** Joins the groups last: from then on Kafka sends this replica requests, ready or not. */
  private void warmUpAndServe() {
    try {
      solver.prepare();
      supervisor.start("tables", solver::prepareLargeTables);
      WarmUp.rehearse(settings, solver, router, supervisor);
      WarmUp.connect(kafka, producers, router.results().profile());
      cancelReader.awaitCaughtUp();
      startLanes();
      while (!lanes.stream().allMatch(Lane::hasJoinedGroup)) {
        Thread.sleep(10);
      }
      WarmUp.sendTombstones(kafka, producers, router.results().profile());
      warm = true;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private synchronized void startLanes() {
    if (stopping) {
      return;
    }
    lanes.forEach(Lane::start);
    supervisor.every(COMMIT_PERIOD, () -> lanes.forEach(Lane::commit));
    supervisor.every(
        WATCH_PERIOD, () -> lanes.forEach(lane -> lane.checkProgress(cluster.isReachable())));
    supervisor.watchKafkaThreads();
    LOG.infof(
        "Serving: requests from %s, results to %s, on Kafka at %s. Workers in each lane: %s.",
        kafka.requestTopic(), kafka.resultTopic(), kafka.servers(), settings.workers());
  }

  private void watchCluster() {
    cluster.refresh();
    breaker.tick(cluster.isReachable());
  }

  private void registerMeters(Metrics metrics) {
    lanes.forEach(lane -> lane.registerGauges(metrics, cluster));
    metrics.gauge(
        "clew.broker.reachable", "1 while Kafka answers", () -> cluster.isReachable() ? 1 : 0);
    String help = "Records of the cancel topic that this replica has read";
    metrics.counter("clew.cancels", help, cancellations::added, "outcome", "accepted");
    metrics.counter("clew.cancels", help, cancellations::forgotten, "outcome", "forgotten");
    metrics.counter("clew.cancels", help, cancelReader::malformed, "outcome", "malformed");
    metrics.gauge(
        "clew.cancels.remembered",
        "Cancels that this replica still honours",
        () -> cancellations.added() - cancellations.forgotten());
  }
}
