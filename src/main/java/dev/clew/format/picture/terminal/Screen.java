package dev.clew.format.picture.terminal;

/** A terminal's window. */
public record Screen(int rows, int columns, boolean colour) {
  /** Styles, by their ANSI codes. */
  public enum Ink {
    PLAIN(0),
    BOLD(1),
    FAINT(2),
    RED(31),
    GREEN(32),
    YELLOW(33),
    CYAN(36);

    private final int code;

    Ink(int code) {
      this.code = code;
    }
  }

  public String paint(String text, Ink ink) {
    return colour && ink != Ink.PLAIN ? "\033[" + ink.code + "m" + text + "\033[0m" : text;
  }

  /** The text, cut short where it would pass the window's edge. */
  public String fit(String text) {
    return text.codePointCount(0, text.length()) <= columns
        ? text
        : text.substring(0, text.offsetByCodePoints(0, columns - 1)) + "…";
  }
}
