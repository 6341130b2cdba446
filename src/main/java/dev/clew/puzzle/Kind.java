package dev.clew.puzzle;

import dev.clew.search.budget.Budget;
import dev.clew.tables.Table;
import java.util.List;
import java.util.function.Function;

/**
 * A kind of puzzle.
 *
 * @param everydayTables small tables that a service loads before it takes requests
 * @param largeTables tables that make it faster, and that a service prepares while it answers
 */
public record Kind(Reader reader, List<Table> everydayTables, List<Table> largeTables) {

  /** Checks a request's {@code puzzle}, and throws {@link InvalidInput} at a mistake. */
  public interface Reader {
    /** A long read spends from the budget, so that a limit can end it. */
    Puzzle read(Field puzzle, Budget budget);
  }

  /** A kind with no tables, whose puzzles are too small for reading to take long. */
  public Kind(Function<Field, Puzzle> reader) {
    this((puzzle, budget) -> reader.apply(puzzle), List.of(), List.of());
  }
}
