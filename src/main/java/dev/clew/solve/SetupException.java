package dev.clew.solve;

/** A mistake in how Clew was set up. The message is one plain line, and holds no secret. */
public final class SetupException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public SetupException(String message) {
    super(message);
  }
}
