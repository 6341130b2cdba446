package dev.clew.cli.output;

import dev.clew.cli.input.Input;
import dev.clew.solve.Submission;
import dev.clew.solve.result.Result;

/** A result, with the request that it answers and where that came from. */
public record AnsweredRequest(Input.Item item, Submission submission, Result result) {}
