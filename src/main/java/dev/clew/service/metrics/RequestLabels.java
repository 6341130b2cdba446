package dev.clew.service.metrics;

import dev.clew.solve.Request;
import dev.clew.solve.Solver;
import dev.clew.solve.Submission;

/** What a request is counted under. The words are ours, never a user's text. */
public record RequestLabels(String puzzle, String algorithm) {
  public static final RequestLabels UNKNOWN = new RequestLabels("unknown", "unknown");

  public static RequestLabels of(Submission submission) {
    return submission instanceof Request request
        ? new RequestLabels(Solver.kindOf(request), request.algorithmName())
        : UNKNOWN;
  }
}
