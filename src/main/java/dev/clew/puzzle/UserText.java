package dev.clew.puzzle;

/** Makes a user's text safe to show in a message, a log, a terminal or a picture. */
public final class UserText {
  private static final int LONGEST_QUOTE = 40;

  private UserText() {}

  /** In quotes, cut short, with nothing invisible in it. */
  public static String quote(String text) {
    return '"' + visible(shorten(text)) + '"';
  }

  public static String shorten(String text) {
    return text.codePointCount(0, text.length()) <= LONGEST_QUOTE
        ? text
        : text.substring(0, text.offsetByCodePoints(0, LONGEST_QUOTE)) + "…";
  }

  /** Spells out characters that would command a terminal, break a line or not show at all. */
  public static String visible(String text) {
    StringBuilder shown = new StringBuilder(text.length());
    text.codePoints()
        .forEach(
            point -> {
              if (isHidden(point)) {
                for (char unit : Character.toChars(point)) {
                  shown.append("\\u%04X".formatted((int) unit));
                }
              } else {
                shown.appendCodePoint(point);
              }
            });
    return shown.toString();
  }

  private static boolean isHidden(int point) {
    return switch (Character.getType(point)) {
      case Character.CONTROL,
          Character.FORMAT,
          Character.SURROGATE,
          Character.LINE_SEPARATOR,
          Character.PARAGRAPH_SEPARATOR ->
          true;
      case Character.SPACE_SEPARATOR -> point != ' ';
      default -> point == 0xFFFE || point == 0xFFFF;
    };
  }
}
