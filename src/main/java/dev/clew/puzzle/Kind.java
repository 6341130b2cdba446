package dev.clew.puzzle;

import dev.clew.tables.Table;
import java.util.List;
import java.util.function.Function;

/**
 * A kind of puzzle.
 *
 * @param name its {@code type} in requests
 * @param everydayTables small tables that a service loads before it takes requests
 * @param largeTables tables that make it faster, and that a service prepares while it answers
 */
public record Kind(
    String name, Reader reader, List<Table> everydayTables, List<Table> largeTables) {

  /** Checks a request's {@code puzzle}, and throws {@link InvalidInput} at a mistake. */
  public interface Reader {
    /**
     * Reads the puzzle.
     *
     * @param checkpoint to be run every few milliseconds of a long read, which it may end by
     *     throwing
     */
    Puzzle read(Field puzzle, Runnable checkpoint);
  }

  /** A kind whose puzzles are too small for reading to take long. */
  public Kind(
      String name,
      Function<Field, Puzzle> reader,
      List<Table> everydayTables,
      List<Table> largeTables) {
    this(name, (puzzle, checkpoint) -> reader.apply(puzzle), everydayTables, largeTables);
  }

  public Kind(String name, Function<Field, Puzzle> reader) {
    this(name, reader, List.of(), List.of());
  }
}
