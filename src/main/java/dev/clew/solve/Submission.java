package dev.clew.solve;

import dev.clew.puzzle.InvalidInput;
import org.jspecify.annotations.Nullable;

/** What reading a record or a line gave: a request, or the reason why it is not one. */
public sealed interface Submission permits Request, Submission.Rejected {
  String id();

  /** The JSON text to echo. */
  @Nullable String meta();

  record Rejected(String id, @Nullable String meta, InvalidInput mistake) implements Submission {}
}
