package dev.clew.puzzle;

import dev.clew.tables.Table;
import java.util.List;
import java.util.function.Function;

/**
 * A kind of puzzle.
 *
 * @param name its {@code type} in requests
 * @param reader checks a request's {@code puzzle}, and throws {@link InvalidInput} at a mistake
 * @param everydayTables small tables that a service loads before it takes requests
 * @param largeTables tables that make it faster, and that a service prepares while it answers
 */
public record Kind(
    String name,
    Function<Field, Puzzle> reader,
    List<Table> everydayTables,
    List<Table> largeTables) {

  public Kind(String name, Function<Field, Puzzle> reader) {
    this(name, reader, List.of(), List.of());
  }
}
