package dev.clew.format.text;

import dev.clew.format.text.sokoban.TextPack;
import dev.clew.format.text.source.Line;
import dev.clew.format.text.source.TextLines;
import dev.clew.format.text.source.TextOptions;
import dev.clew.puzzle.InvalidInput;
import dev.clew.puzzle.UserText;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells a file's format from its name and its first lines. */
public final class FormatDetector {
  /** How far into a stream it looks for JSON. */
  private static final int LOOK_AHEAD = 4096;

  /** Enough to get past the notes at the top of a Sokoban pack. */
  private static final int HEAD_LINES = 400;

  private static final int HEAD_COLUMNS = 400;

  /** More kinds of letter than a maze has. */
  private static final int LETTERS_IN_PROSE = 12;

  private static final Pattern OPENS_JSON = Pattern.compile("\\s*+(\\{|\\[\\s*+[{\\]])");
  private static final Pattern OPENS_XML = Pattern.compile("\\s*+<[?!\\w]");
  private static final String BYTE_ORDER_MARK = "\u00EF\u00BB\u00BF";

  /** Files that are not text, by their first bytes. */
  private static final Map<String, String> SIGNATURES =
      Map.of(
          "%PDF-", "a PDF document",
          "\u0089PNG", "a PNG image",
          "\u00FF\u00D8\u00FF", "a JPEG image",
          "GIF8", "a GIF image",
          "PK\3\4", "a zip archive or an office document",
          "\u001F\u008B", "a gzip archive",
          "\u00FF\u00FE", "text in UTF-16",
          "\u00FE\u00FF", "text in UTF-16");

  private FormatDetector() {}

  /**
   * Whether a stream holds JSON requests. It reads no further than it must, since a pipe may be
   * waiting for an answer, and it leaves what it read in the stream.
   */
  public static boolean isJson(InputStream in, @Nullable Path file) throws IOException {
    if (hasExtension(file, "json", "jsonl")) {
      return true;
    }
    in.mark(LOOK_AHEAD);
    StringBuilder head = new StringBuilder();
    boolean json = false;
    for (int next; !json && head.length() < LOOK_AHEAD && (next = in.read()) >= 0; ) {
      head.append((char) next);
      // The second test finds requests behind a first line that is broken.
      json =
          ("{]".indexOf(next) >= 0 && OPENS_JSON.matcher(unmarked(head.toString())).lookingAt())
              || (next == ':' && head.indexOf("\"puzzle\"") >= 0);
    }
    in.reset();
    // A pipe may well bring nothing, as JSON Lines may.
    return json || (file == null && unmarked(head.toString()).isBlank());
  }

  static boolean isXml(byte[] bytes) {
    return OPENS_XML.matcher(headOf(bytes)).lookingAt();
  }

  static void refuseUnlessText(byte[] bytes) {
    String head = headOf(bytes);
    String seems = head.contains("\0") ? "binary data" : null;
    for (Map.Entry<String, String> signature : SIGNATURES.entrySet()) {
      seems = head.startsWith(signature.getKey()) ? signature.getValue() : seems;
    }
    if (seems != null) {
      throw new InvalidInput(
          null, "the file seems to be " + seems + "; a puzzle must be JSON or text, in UTF-8");
    }
  }

  static TextFormat of(TextLines lines, @Nullable Path file, TextOptions options) {
    List<Line> head =
        lines.head(HEAD_LINES).stream()
            .map(
                line ->
                    new Line(
                        line.number(),
                        line.raw().substring(0, Math.min(HEAD_COLUMNS, line.raw().length()))))
            .toList();
    Line first = Objects.requireNonNull(lines.peek());
    if (hasExtension(file, "scen")
        || first.raw().matches("(?i)\\s*+(version|type)\\s++\\S++\\s*+")) {
      return TextFormat.MOVINGAI;
    }
    if (hasExtension(file, "xsb", "sok")) {
      return TextFormat.SOKOBAN;
    }
    if (TileOrder.named(options.goal()).isPresent()) {
      return TextFormat.TILES;
    }
    if (hasExtension(file, "maze") || !options.given().isEmpty()) {
      return TextFormat.MAZE;
    }
    if (TextPack.isIn(head)) {
      return TextFormat.SOKOBAN;
    }
    if (RushLines.isBoard(first)) {
      return TextFormat.RUSH;
    }
    if (TileFile.begins(head)) {
      return TextFormat.TILES;
    }
    long letters =
        head.stream()
            .flatMapToInt(line -> line.raw().codePoints())
            .filter(Character::isLetter)
            .map(Character::toLowerCase)
            .distinct()
            .count();
    if (letters > LETTERS_IN_PROSE) {
      throw first.invalid(
          "the file seems to be prose, code or a table of words, as it begins with %s; if it holds puzzles, name their format with --format"
              .formatted(UserText.quote(first.text())));
    }
    return TextFormat.MAZE;
  }

  private static boolean hasExtension(@Nullable Path file, String... extensions) {
    String name = String.valueOf(file).toLowerCase(Locale.ROOT);
    int dot = name.lastIndexOf('.');
    return dot >= 0 && List.of(extensions).contains(name.substring(dot + 1));
  }

  /** The first bytes, one to a character. */
  private static String headOf(byte[] bytes) {
    return unmarked(
        new String(bytes, 0, Math.min(bytes.length, LOOK_AHEAD), StandardCharsets.ISO_8859_1));
  }

  private static String unmarked(String head) {
    return head.startsWith(BYTE_ORDER_MARK) ? head.substring(BYTE_ORDER_MARK.length()) : head;
  }
}
