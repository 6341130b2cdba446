package dev.clew.solve.result;

import dev.clew.puzzle.InvalidInput;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The answer to a request.
 *
 * @param meta the request's, as JSON text
 */
public record Result(String id, Status status, List<Part> parts, @Nullable String meta)
    implements Findings {

  public static Result of(String id, @Nullable String meta, Answer answer) {
    return new Result(id, answer.status(), answer.parts(), meta);
  }

  public static Result invalid(String id, @Nullable String meta, InvalidInput mistake) {
    return of(id, meta, Answer.invalid(mistake));
  }

  public static Result failed(
      String id, @Nullable String meta, String message, @Nullable Throwable cause) {
    return of(id, meta, Answer.of(Status.FAILED, new Part.Problem(null, message, cause)));
  }

  public Result with(Part part) {
    return new Result(id, status, partsWith(part), meta);
  }
}
