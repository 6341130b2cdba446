package dev.clew.format;

import dev.clew.puzzle.InvalidInput;
import dev.clew.solve.Submission;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * One request cut from a file, but perhaps not yet decoded: that is left to a worker's thread.
 *
 * @param line where it begins, from 1
 * @param bytes about what it takes in memory
 * @param decoder takes the id to use where the request has none
 */
public record Entry(int line, int bytes, Function<Supplier<String>, Submission> decoder) {
  public static Entry rejected(int line, InvalidInput mistake) {
    return new Entry(line, 0, id -> new Submission.Rejected(id.get(), null, mistake));
  }
}
