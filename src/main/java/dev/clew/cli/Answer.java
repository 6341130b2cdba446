package dev.clew.cli;

import dev.clew.solve.Result;
import dev.clew.solve.Submission;

/** A result, with the request that it answers and where that came from. */
record Answer(Input.Item item, Submission submission, Result result) {}
