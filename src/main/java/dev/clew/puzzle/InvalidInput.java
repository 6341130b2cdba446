package dev.clew.puzzle;

import org.jspecify.annotations.Nullable;

/** A mistake in what the user sent. The message says what is wrong and what would be right. */
public final class InvalidInput extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final @Nullable String field;

  /** The field is a path such as {@code puzzle.grid[1]}, or null where there is none to name. */
  public InvalidInput(@Nullable String field, String message) {
    super(message, null, false, false);
    this.field = field;
  }

  public @Nullable String field() {
    return field;
  }

  @Override
  public String getMessage() {
    return String.valueOf(super.getMessage());
  }
}
