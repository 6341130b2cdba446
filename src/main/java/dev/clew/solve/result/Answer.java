package dev.clew.solve.result;

import dev.clew.puzzle.InvalidInput;
import java.util.List;

/** What a task found for a request, or for one of its queries. */
public record Answer(Status status, List<Part> parts) implements Findings {
  public static Answer of(Status status, Part... parts) {
    return new Answer(status, List.of(parts));
  }

  public static Answer invalid(InvalidInput mistake) {
    return of(Status.INVALID, new Part.Problem(mistake.field(), mistake.getMessage(), null));
  }

  public Answer with(Part part) {
    return new Answer(status, partsWith(part));
  }
}
