package dev.clew.format;

import dev.clew.puzzle.InvalidInput;
import dev.clew.solve.Request;
import dev.clew.solve.Submission;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * One request cut from a file, but perhaps not yet decoded: that is left to a worker's thread.
 *
 * @param line where it begins, from 1
 * @param bytes about what it takes in memory
 * @param decoder takes the id to use where the request has none
 * @param members empty, unless this entry groups several Moving AI scenarios into one request's
 *     {@code queries}. It then has each of them as an entry of its own.
 */
public record Entry(
    int line, int bytes, Function<Supplier<String>, Submission> decoder, List<Entry> members) {
  public Entry(int line, int bytes, Function<Supplier<String>, Submission> decoder) {
    this(line, bytes, decoder, List.of());
  }

  /** A request to solve this puzzle, with every option at its default. */
  public static Entry of(int line, int bytes, Map<String, ?> puzzle) {
    return new Entry(line, bytes, id -> Request.of(id.get(), puzzle));
  }

  public static Entry rejected(int line, InvalidInput mistake) {
    return new Entry(line, 0, id -> new Submission.Rejected(id.get(), null, mistake));
  }

  /** Uses this id, in place of its position, if the request gives none. */
  public Entry named(String id) {
    return new Entry(line, bytes, unused -> decoder.apply(() -> id), members);
  }

  /** With the optimum that its file records, as {@code meta.par}. */
  public Entry withPar(BigDecimal par) {
    return map(request -> request.withMeta("{\"par\":" + par.toPlainString() + "}"));
  }

  /** With a change to its request. A rejection stays as it is. */
  public Entry map(UnaryOperator<Request> change) {
    return new Entry(
        line,
        bytes,
        decoder.andThen(read -> read instanceof Request request ? change.apply(request) : read),
        members);
  }
}
