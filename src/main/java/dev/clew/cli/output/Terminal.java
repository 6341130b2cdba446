package dev.clew.cli.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.clew.format.picture.terminal.Screen;
import dev.clew.puzzle.UserText;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Where output is going. Java cannot ask that of a single stream, so the launcher tells it. */
public final class Terminal {
  /** Back to the start of the line, and erase it. */
  static final String CLEAR_LINE = "\r\033[K";

  private Terminal() {}

  /** Present where standard output is a terminal. */
  public static Optional<Screen> screen() {
    return Optional.ofNullable(System.getProperty("clew.stdout.size")).map(Terminal::screenOf);
  }

  private static Screen screenOf(String rowsAndColumns) {
    Matcher size = Pattern.compile("([1-9]\\d{0,3}) ([1-9]\\d{1,3})").matcher(rowsAndColumns);
    boolean colour =
        System.getenv().getOrDefault("NO_COLOR", "").isEmpty()
            && !"dumb".equals(System.getenv("TERM"));
    return size.matches()
        ? new Screen(Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2)), colour)
        : new Screen(24, 80, colour);
  }

  public static boolean hasStandardError() {
    return Boolean.getBoolean("clew.stderr.terminal");
  }

  /** The same JSON value, with a Unicode escape for each character that is unsafe to print. */
  public static byte[] safeJson(byte[] json) {
    return UserText.visible(new String(json, UTF_8)).getBytes(UTF_8);
  }

  public static void warn(String message) {
    System.err.println(
        (hasStandardError() ? CLEAR_LINE : "") + "clew: " + UserText.visible(message));
  }
}
