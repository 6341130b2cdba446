package dev.clew.format.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.clew.puzzle.UserText;

/** Says what is wrong where the parser stopped. Jackson's own messages speak of its options. */
final class SyntaxErrors {
  private static final int QUOTED_BYTES = 60;
  private static final int QUOTED_CHARACTERS = 12;

  private SyntaxErrors() {}

  static String explain(byte[] bytes, int at) {
    // The parser stops after these words, where it stops before any other.
    int from = Math.max(0, at - QUOTED_CHARACTERS);
    String passed = new String(bytes, from, at - from, UTF_8);
    if (passed.endsWith("NaN") || passed.endsWith("Infinity")) {
      return "it has no NaN or Infinity; write a number or null";
    }
    if (at == bytes.length) {
      return "it ends before every quote and bracket is closed";
    }
    String rest = new String(bytes, at, Math.min(QUOTED_BYTES, bytes.length - at), UTF_8);
    int[] shown = rest.codePoints().limit(QUOTED_CHARACTERS).toArray();
    return "unexpected %s; %s"
        .formatted(UserText.quote(new String(shown, 0, shown.length)), advice(bytes, at));
  }

  private static String advice(byte[] bytes, int at) {
    int before = at - 1;
    while (before > 0 && Character.isWhitespace(bytes[before])) {
      before--;
    }
    int previous = before < 0 ? ' ' : bytes[before];
    if (previous == '\\') {
      return "write a backslash in a string as \\\\";
    }
    boolean valueIsDue = "{[,:".indexOf(previous) >= 0;
    return switch (bytes[at]) {
      case '\n', '\r' -> "a string must be closed on its own line";
      case '\t' -> "write a tab in a string as \\t";
      case '/', '#' -> "JSON has no comments";
      case '`' -> "remove the Markdown fence";
      case '}', ']' ->
          previous == ','
              ? "no comma may come before a closing bracket"
              : "a value is missing, or this is the wrong bracket";
      case ',' -> "a value is missing";
      default ->
          valueIsDue || before < 0
              ? "names and text go in straight double quotes, and the other values are numbers,"
                  + " true, false and null"
              : "a comma, a colon or a quote may be missing before it";
    };
  }
}
