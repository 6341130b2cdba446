package dev.clew.solve;

import dev.clew.puzzle.UserText;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Settings by name, as in {@code new Environment(System::getenv)}. A blank one counts as absent.
 */
public record Environment(Function<String, @Nullable String> raw) {
  public String text(String name, String fallback) {
    String value = raw.apply(name);
    return value == null || value.isBlank() ? fallback : value.strip();
  }

  /** Throws a {@link SetupException} for anything but a whole number within the bounds. */
  public int number(String name, int fallback, int least, int most) {
    String text = text(name, Integer.toString(fallback));
    long value = text.matches("[0-9]{1,18}") ? Long.parseLong(text) : -1;
    if (value < least || value > most) {
      throw new SetupException(
          "%s is %s. Give a whole number from %s to %s."
              .formatted(name, UserText.quote(text), least, most));
    }
    return (int) value;
  }
}
