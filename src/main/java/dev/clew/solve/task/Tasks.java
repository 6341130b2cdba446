package dev.clew.solve.task;

import dev.clew.puzzle.Field;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Every task, with the request's fields that it takes. A new task is a class and a line here. */
public final class Tasks {
  private record Type(String name, List<String> fields, Function<Field, Task> reader) {}

  private static final Type SOLVE =
      new Type(
          "solve",
          List.of("algorithm", "maxMoves", "played", "par", "optimal", "path", "trace"),
          Solve::new);

  /** It has no name of its own: it is {@code solve} with {@code queries}. */
  private static final Type QUERIES =
      new Type(
          "solve with queries",
          List.of("queries", "algorithm", "maxMoves", "optimal", "path"),
          Queries::new);

  private static final List<Type> NAMED =
      List.of(
          SOLVE,
          new Type("verify", List.of("played"), Verify::new),
          new Type("analyze", SOLVE.fields(), Analyze::new),
          new Type("generate", List.of("par", "seed", "unique", "carve"), Generate::new));

  public static final List<String> FIELDS =
      Stream.concat(NAMED.stream(), Stream.of(QUERIES))
          .flatMap(type -> type.fields().stream())
          .distinct()
          .toList();

  private Tasks() {}

  /** The task that a request's fields ask for. It refuses a field that only other tasks take. */
  public static Task read(Field request) {
    Field name = request.get("task");
    Type type = name.isPresent() ? name.asOneOf(NAMED, Type::name) : SOLVE;
    if (type.equals(SOLVE) && request.get("queries").isPresent()) {
      type = QUERIES;
    }
    for (String field : request.keys()) {
      if (FIELDS.contains(field)
          && !type.fields().contains(field)
          && request.get(field).isPresent()) {
        throw request
            .get(field)
            .invalid(
                "has no use in the task %s, which takes %s"
                    .formatted(type.name(), String.join(", ", type.fields())));
      }
    }
    return type.reader().apply(request);
  }
}
