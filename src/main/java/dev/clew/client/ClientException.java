package dev.clew.client;

/** Why results will not come. The message is one plain line, and holds no secret. */
public final class ClientException extends RuntimeException {
  private static final long serialVersionUID = 1;

  ClientException(String message) {
    super(message);
  }
}
