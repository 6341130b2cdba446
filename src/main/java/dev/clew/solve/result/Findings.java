package dev.clew.solve.result;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A status and its parts: what a whole result and the answer to one query have in common. */
public sealed interface Findings permits Answer, Result {
  Status status();

  /** At most one of each type. */
  List<Part> parts();

  default <T extends Part> @Nullable T part(Class<T> type) {
    List<Part> parts = parts();
    for (int at = 0; at < parts.size(); at++) {
      if (type.isInstance(parts.get(at))) {
        return type.cast(parts.get(at));
      }
    }
    return null;
  }

  default Part.@Nullable Solution solution() {
    return part(Part.Solution.class);
  }

  default @Nullable Double lowerBound() {
    Part.LowerBound bound = part(Part.LowerBound.class);
    return bound == null ? null : bound.value();
  }

  default Part.@Nullable Score score() {
    return part(Part.Score.class);
  }

  default @Nullable String reason() {
    Part.Reason reason = part(Part.Reason.class);
    return reason == null ? null : reason.text();
  }

  default Part.@Nullable Problem error() {
    return part(Part.Problem.class);
  }

  default Part.@Nullable Stats stats() {
    return part(Part.Stats.class);
  }

  /** The parts, with this one added, or in the place of another of its type. */
  default List<Part> partsWith(Part part) {
    List<Part> parts = new ArrayList<>(parts().size() + 1);
    for (Part other : parts()) {
      if (other.getClass() != part.getClass()) {
        parts.add(other);
      }
    }
    parts.add(part);
    return parts;
  }
}
