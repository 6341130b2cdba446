package dev.clew.solve.task;

import dev.clew.solve.result.Answer;

/** What a request asks for, with its options. {@link Tasks} lists them all. */
public interface Task {
  /**
   * Reads the puzzle and answers.
   *
   * @throws InvalidInput at a mistake in the puzzle, or an option that does not suit it
   * @throws LimitReached only where it was stopped before it had anything to report
   */
  Answer run(Work work);
}
