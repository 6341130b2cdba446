package dev.clew.format;

import dev.clew.puzzle.InvalidInput;
import dev.clew.search.algorithm.Algorithm;
import dev.clew.solve.Request;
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

  /** Known by this id where it gives none, whatever its place in the input. */
  public Entry named(String id) {
    return new Entry(line, bytes, unused -> decoder.apply(() -> id));
  }

  /** Solved by this algorithm where it would be by {@code auto}. */
  public Entry using(Algorithm algorithm) {
    return new Entry(
        line,
        bytes,
        decoder.andThen(
            read ->
                read instanceof Request request && request.algorithm() == null
                    ? request.withAlgorithm(algorithm)
                    : read));
  }
}
