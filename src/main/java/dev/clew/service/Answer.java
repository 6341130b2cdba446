package dev.clew.service;

import dev.clew.solve.Request;
import dev.clew.solve.Solver;
import dev.clew.solve.Submission;
import dev.clew.solve.result.Result;

/** A result, and the labels that it is counted under. The labels are ours, never a user's text. */
record Answer(Result result, String puzzle, String algorithm) {
  static final String UNKNOWN = "unknown";

  static Answer to(Submission submission, Result result) {
    String algorithm = submission instanceof Request request ? request.algorithmName() : UNKNOWN;
    return new Answer(result, Solver.kindOf(submission), algorithm);
  }

  Answer with(Result other) {
    return new Answer(other, puzzle, algorithm);
  }
}
