package dev.clew.service;

import dev.clew.format.RequestJson;
import dev.clew.puzzle.InvalidInput;
import dev.clew.search.Budget;
import dev.clew.solve.Result;
import dev.clew.solve.Solver;
import dev.clew.solve.Submission;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jboss.logging.Logger;

/** A worker's part in one request: read it, search, and hand the result or the request on. */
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
  void handle(Job job, Executor workers) {
    if (job.record().value() == null) {
      job.done(); // A tombstone asks nothing.
      return;
    }
    CompletableFuture<Route> route = routes.find(job.record().headers());
    if (route.isDone()) {
      run(job, route.join());
    } else {
      var unused = route.thenAcceptAsync(found -> run(job, found), workers);
    }
  }

  private void run(Job job, Route route) {
    if (job.isCancelled()) {
      job.abandon();
      return;
    }
    metrics.started(job);
    Submission submission = null;
    try {
      submission = read(job, route);
      Optional<Result> result = search(job, submission);
      if (job.isCancelled()) {
        job.abandon();
      } else if (result.isPresent()) {
        logFault(job, result.get());
        outbox.publish(job, Answer.to(submission, result.get()), route);
      } else {
        outbox.forward(job, submission, route);
      }
    } catch (RuntimeException | Error fault) {
      // Left unanswered, the request would hold its partition's offset back for good.
      String id = submission == null ? job.fallbackId() : submission.id();
      Result failed = Result.failed(id, null, "the service failed on this request", fault);
      logFault(job, failed);
      outbox.publish(job, new Answer(failed, Answer.UNKNOWN, Answer.UNKNOWN), route);
    }
  }

  private Submission read(Job job, Route route) {
    Submission read = json.read(job.record().value(), job::fallbackId);
    InvalidInput mistake = route.mistake();
    return mistake == null ? read : new Submission.Rejected(read.id(), read.meta(), mistake);
  }

  /**
   * A first attempt is counted in steps, not time, so that a pause or a cold JVM never sends a
   * quick request to wait behind slow ones. A step for each byte costs about what reading did, and
   * lets a large maze finish there.
   */
  private Optional<Result> search(Job job, Submission request) {
    return job.lane() == Speed.SLOW
        ? solver.attempt(request, Budget.ANY_STEPS, new GivingWay(job))
        : solver.attempt(
            request, (long) quickSteps + job.record().value().length, job::isCancelled);
  }

  private static void logFault(Job job, Result result) {
    Result.Problem problem = result.error();
    if (problem != null && problem.cause() != null) {
      LOG.errorf(problem.cause(), "The request at %s failed", job.origin().position());
    }
  }
}
