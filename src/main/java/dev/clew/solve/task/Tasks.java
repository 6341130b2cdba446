package dev.clew.solve.task;

import dev.clew.puzzle.Field;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Every task, with the request's fields that it takes. A new task is a class and a line here. */
public final class Tasks {
  private record TaskType(String name, List<String> fields, Function<Field, Task> reader) {}

  /** The fields that go with every task. */
  private static final List<String> COMMON =
      List.of("id", "puzzle", "task", "timeoutMs", "expiresAt", "meta");

  private static final TaskType SOLVE =
      new TaskType(
          "solve",
          List.of("algorithm", "maxMoves", "played", "par", "optimal", "path", "trace"),
          Solve::new);

  /** It has no name of its own: it is {@code solve} with {@code queries}. */
  private static final TaskType QUERIES =
      new TaskType(
          "solve with queries",
          List.of("queries", "algorithm", "maxMoves", "optimal", "path"),
          Queries::new);

  private static final List<TaskType> NAMED =
      List.of(
          SOLVE,
          new TaskType("verify", List.of("played"), Verify::new),
          new TaskType("analyze", SOLVE.fields(), Analyze::new),
          new TaskType("generate", List.of("par", "seed", "unique", "carve"), Generate::new));

  private Tasks() {}

  /** Every field that a request may have. */
  public static List<String> fields() {
    Set<String> fields = new LinkedHashSet<>(COMMON);
    NAMED.forEach(type -> fields.addAll(type.fields()));
    fields.addAll(QUERIES.fields());
    return List.copyOf(fields);
  }

  /** The task that a request's fields ask for. It refuses any field that the task does not take. */
  public static Task read(Field request) {
    Field name = request.get("task");
    TaskType type = name.isPresent() ? name.asOneOf(NAMED, TaskType::name) : SOLVE;
    if (type.name().equals(SOLVE.name()) && request.get("queries").isPresent()) {
      type = QUERIES;
    }
    for (String key : request.keys()) {
      if (!COMMON.contains(key) && !type.fields().contains(key)) {
        refuseUnlessNull(request.get(key), key, type);
      }
    }
    return type.reader().apply(request);
  }

  private static void refuseUnlessNull(Field field, String key, TaskType type) {
    if (!fields().contains(key)) {
      throw field.unknown(fields());
    }
    if (field.isPresent()) {
      throw field.invalid(
          "has no use in the task %s, which takes %s"
              .formatted(type.name(), String.join(", ", type.fields())));
    }
  }
}
