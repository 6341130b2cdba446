package dev.clew.solve.task;

import dev.clew.puzzle.Field;
import dev.clew.puzzle.Puzzle;
import dev.clew.search.Search;
import dev.clew.search.budget.Budget;
import dev.clew.solve.kinds.Kinds;
import dev.clew.solve.result.Part;
import dev.clew.tables.Tables;

/**
 * What a task works with: one request's puzzle and budget. It sums the statistics of its searches.
 */
public final class Work {
  private final Field puzzle;
  private final Budget budget;
  private final Tables tables;
  private String method = "none";
  private long expanded;

  public Work(Field puzzle, Budget budget, Tables tables) {
    this.puzzle = puzzle;
    this.budget = budget;
    this.tables = tables;
  }

  /** The request's {@code puzzle}, not yet checked. */
  Field field() {
    return puzzle;
  }

  Puzzle readPuzzle() {
    return Kinds.read(puzzle, budget);
  }

  public Budget budget() {
    return budget;
  }

  Tables tables() {
    return tables;
  }

  /**
   * Adds a search that has ended to the statistics. The first to name a method names it for all.
   */
  void count(Search search) {
    expanded += search.expanded();
    if (method.equals("none")) {
      method = search.method();
    }
  }

  /** Names the method in place of any named so far. */
  void using(String name) {
    method = name;
  }

  public Part.Stats stats() {
    return new Part.Stats(method, expanded, budget.nanosUsed());
  }
}
