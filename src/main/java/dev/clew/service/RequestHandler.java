package dev.clew.service;

import static java.util.Objects.requireNonNull;

import dev.clew.format.json.RequestJson;
import dev.clew.kafka.LaneId;
import dev.clew.puzzle.InvalidInput;
import dev.clew.service.intake.PendingRequest;
import dev.clew.service.metrics.Metrics;
import dev.clew.service.metrics.RequestLabels;
import dev.clew.service.offsets.Batch;
import dev.clew.service.reply.Outbox;
import dev.clew.service.reply.Route;
import dev.clew.service.reply.Router;
import dev.clew.solve.Limits;
import dev.clew.solve.Solver;
import dev.clew.solve.Submission;
import dev.clew.solve.result.Part;
import dev.clew.solve.result.Result;
import dev.clew.solve.result.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** A worker's part in a request: read it, attempt it, and hand the result or the request on. */
final class RequestHandler {
  private static final Logger LOG = Logger.getLogger(RequestHandler.class);

  private final RequestJson json;
  private final Solver solver;
  private final Router router;
  private final Outbox outbox;
  private final Metrics metrics;

  RequestHandler(Limits limits, Solver solver, Router router, Outbox outbox, Metrics metrics) {
    this.solver = solver;
    this.router = router;
    this.outbox = outbox;
    this.metrics = metrics;
    json = new RequestJson(limits.requestBytes());
  }

  /** A request whose destination must first be looked up comes back to the workers afterwards. */
  void handle(LaneContext lane, Batch batch) {
    List<Job> routed = new ArrayList<>(batch.records().size());
    for (ConsumerRecord<byte[], byte[]> record : batch.records()) {
      var pending = new PendingRequest(lane.policy().id(), batch, record);
      if (pending.isTombstone()) {
        pending.complete(); // It asks nothing.
        continue;
      }
      CompletableFuture<Route> route = router.find(record.headers());
      if (route.isDone()) {
        routed.add(new Job(lane, pending, route.join()));
      } else {
        var unused =
            route.thenAccept(
                found -> lane.workers().execute(() -> run(List.of(new Job(lane, pending, found)))));
      }
    }
    run(routed);
  }

  /**
   * Each step is done for all before the next begins. Its code then stays in the processor's
   * caches, and the meters and the producer's buffers, which all workers share, pass between cores
   * once for a batch and not once for each request.
   */
  private static void run(List<Job> jobs) {
    jobs.forEach(job -> job.take(Job::countStart));
    jobs.forEach(job -> job.take(Job::read));
    jobs.forEach(job -> job.take(Job::search));
    jobs.forEach(job -> job.take(Job::handOn));
    jobs.forEach(job -> job.take(Job::encode));
    jobs.forEach(job -> job.take(Job::send));
  }

  /** One request between steps. A revocation or a fault ends it early, and it alone. */
  private final class Job {
    private final LaneContext lane;
    private final PendingRequest pending;
    private final Route route;
    private @Nullable Submission request;
    private @Nullable Result result;
    private @Nullable LaneId next;
    private Outbox.@Nullable Outgoing outgoing;
    private boolean ended;

    Job(LaneContext lane, PendingRequest pending, Route route) {
      this.lane = lane;
      this.pending = pending;
      this.route = route;
    }

    /** An {@link Error} that leaves the JVM in doubt is not caught, and ends the process. */
    void take(Consumer<Job> step) {
      if (ended) {
        return;
      }
      // Once the outbox has a result, it alone may end the request.
      if (outgoing == null && pending.isRevoked()) {
        ended = true;
        pending.abandon();
        return;
      }
      try {
        step.accept(this);
      } catch (RuntimeException | StackOverflowError | AssertionError fault) {
        // Left unanswered, the request would hold its partition's offset back for good.
        ended = true;
        String id = request == null ? pending.fallbackId() : request.id();
        Result failed = Result.failed(id, null, "the service failed on this request", fault);
        logFailure(failed);
        if (outgoing == null || outgoing.end()) {
          outbox.publish(pending, RequestLabels.UNKNOWN, failed, route);
        }
      }
    }

    void countStart() {
      metrics.started(pending.lane(), pending.origin().timestamp());
    }

    void read() {
      Submission read = json.read(pending.json(), pending::fallbackId);
      InvalidInput mistake = route.mistake();
      request = mistake == null ? read : new Submission.Rejected(read.id(), read.meta(), mistake);
    }

    void search() {
      var monitor = new SearchMonitor(lane, pending, requireNonNull(request));
      Result found = solver.attempt(request, monitor.attempt()).orElse(null);
      if (monitor.stop() == SearchMonitor.Stop.REVOKED) {
        monitor.ended("left to another replica");
      } else if (found == null || monitor.stop() == SearchMonitor.Stop.PREEMPTED) {
        next = monitor.nextLane();
        monitor.ended("forwarded");
      } else {
        result = found;
        monitor.ended(found.status().name());
      }
    }

    void handOn() {
      Submission read = requireNonNull(request);
      if (result == null) {
        outbox.forward(pending, requireNonNull(next), read, route);
      } else {
        logFailure(result);
        outgoing = outbox.prepare(pending, RequestLabels.of(read), result, route);
      }
      ended = outgoing == null;
    }

    void encode() {
      requireNonNull(outgoing).encode();
    }

    void send() {
      requireNonNull(outgoing).send();
    }

    private void logFailure(Result answer) {
      Part.Problem problem = answer.status() == Status.FAILED ? answer.error() : null;
      if (problem != null && problem.cause() != null) {
        LOG.errorf(problem.cause(), "The request at %s failed", pending.origin().position());
      }
    }
  }
}
