package dev.clew.service;

import static java.util.Objects.requireNonNull;

import dev.clew.format.json.RequestJson;
import dev.clew.puzzle.InvalidInput;
import dev.clew.solve.Solver;
import dev.clew.solve.Submission;
import dev.clew.solve.result.Part;
import dev.clew.solve.result.Result;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** A worker's part in a request: read it, search, and hand the result or the request on. */
final class Handler {
  private static final Logger LOG = Logger.getLogger(Handler.class);

  private final int quickSteps;
  private final RequestJson json;
  private final Solver solver;
  private final Routes routes;
  private final Outbox outbox;
  private final Metrics metrics;

  Handler(Settings settings, Solver solver, Routes routes, Outbox outbox, Metrics metrics) {
    this.solver = solver;
    this.routes = routes;
    this.outbox = outbox;
    this.metrics = metrics;
    quickSteps = settings.quickSteps();
    json = new RequestJson(settings.limits().requestBytes());
  }

  /** A request whose destination must first be looked up comes back to the workers afterwards. */
  void handle(List<Job> jobs, Executor workers) {
    List<Attempt> routed = new ArrayList<>(jobs.size());
    for (Job job : jobs) {
      if (job.record().value() == null) {
        job.done(); // A tombstone asks nothing.
        continue;
      }
      CompletableFuture<Route> route = routes.find(job.record().headers());
      if (route.isDone()) {
        routed.add(new Attempt(job, route.join()));
      } else {
        var unused = route.thenAcceptAsync(found -> run(List.of(new Attempt(job, found))), workers);
      }
    }
    run(routed);
  }

  /**
   * Each step is done for all before the next begins. Its code then stays in the processor's
   * caches, and small requests take a quarter less time than they do one after another.
   */
  private static void run(List<Attempt> attempts) {
    attempts.forEach(attempt -> attempt.take(Attempt::read));
    attempts.forEach(attempt -> attempt.take(Attempt::search));
    attempts.forEach(attempt -> attempt.take(Attempt::handOn));
  }

  /** One job between steps. A cancellation or a fault ends it early, and it alone. */
  private final class Attempt {
    private final Job job;
    private final Route route;
    private @Nullable Submission request;
    private @Nullable Result result;
    private boolean ended;

    Attempt(Job job, Route route) {
      this.job = job;
      this.route = route;
    }

    void take(Consumer<Attempt> step) {
      if (ended) {
        return;
      }
      if (job.isCancelled()) {
        ended = true;
        job.abandon();
        return;
      }
      try {
        step.accept(this);
      } catch (RuntimeException | Error fault) {
        // Left unanswered, the request would hold its partition's offset back for good.
        ended = true;
        String id = request == null ? job.fallbackId() : request.id();
        Result failed = Result.failed(id, null, "the service failed on this request", fault);
        publish(new Answer(failed, Answer.UNKNOWN, Answer.UNKNOWN));
      }
    }

    void read() {
      metrics.started(job);
      Submission read = json.read(job.record().value(), job::fallbackId);
      InvalidInput mistake = route.mistake();
      request = mistake == null ? read : new Submission.Rejected(read.id(), read.meta(), mistake);
    }

    /**
     * A first attempt is counted in steps, not time, so that a pause or a cold JVM never sends a
     * quick request to wait behind slow ones. A step for each byte costs about what reading did,
     * and lets a large maze finish there.
     */
    void search() {
      boolean first = job.lane() == Speed.QUICK;
      dev.clew.solve.Attempt attempt =
          first
              ? dev.clew.solve.Attempt.limitedTo(
                  (long) quickSteps + job.record().value().length, job::isCancelled)
              : dev.clew.solve.Attempt.full(false, new GivingWay(job));
      result = solver.attempt(requireNonNull(request), attempt).orElse(null);
    }

    void handOn() {
      if (result == null) {
        outbox.forward(job, requireNonNull(request), route);
      } else {
        publish(Answer.to(requireNonNull(request), result));
      }
    }

    private void publish(Answer answer) {
      Part.Problem problem = answer.result().error();
      if (problem != null && problem.cause() != null) {
        LOG.errorf(problem.cause(), "The request at %s failed", job.origin().position());
      }
      outbox.publish(job, answer, route);
    }
  }
}
