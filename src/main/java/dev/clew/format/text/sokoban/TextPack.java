package dev.clew.format.text.sokoban;

import dev.clew.format.Entries;
import dev.clew.format.Entry;
import dev.clew.format.text.source.Line;
import dev.clew.format.text.source.TextLines;
import dev.clew.puzzle.InvalidInput;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** An XSB or SOK file: levels, with titles and other notes between them. */
public final class TextPack implements Entries {
  private static final int MOST_LINES = 500_000;
  private static final Pattern TITLE = Pattern.compile("(?i)[; ]*+title *+: *+(.+)");

  /** A longer paragraph before a level is a description, and not its heading. */
  private static final int HEADING_LINES = 3;

  private final List<List<Line>> levels = new ArrayList<>();

  /** The lines before each level, and then those after the last. */
  private final List<List<Line>> notes = new ArrayList<>(List.of(new ArrayList<>()));

  /** Whether {@code Title:} lines stand above their levels. In most packs they stand below. */
  private final boolean titlesComeFirst;

  private int next;

  public TextPack(TextLines file) {
    boolean inComment = false;
    for (Line line : file.all(MOST_LINES)) {
      String text = line.text();
      List<Line> between = notes.get(levels.size());
      boolean inLevel = !levels.isEmpty() && between.isEmpty();
      if (!inComment && (XsbRows.isRow(text) || (inLevel && text.matches("[-_]++")))) {
        if (!inLevel) {
          levels.add(new ArrayList<>());
          notes.add(new ArrayList<>());
        }
        levels.get(levels.size() - 1).add(line);
      } else {
        between.add(line);
        inComment =
            inComment ? !text.matches("(?i)comment[-_]end:?") : text.equalsIgnoreCase("comment:");
      }
    }
    if (levels.isEmpty() || inComment) {
      throw new InvalidInput(
          null,
          inComment
              ? "a line \"Comment:\" has no \"Comment-End:\" after it"
              : "found no Sokoban level, whose rows are like #@ $.#");
    }
    checkNoneIsSplit();
    titlesComeFirst = titleIn(notes.get(0)) != null && titleIn(notes.get(levels.size())) == null;
  }

  /** Whether these lines have a player and a box in rows of a level. */
  public static boolean isIn(List<Line> head) {
    String rows =
        head.stream().map(Line::text).filter(XsbRows::isRow).collect(Collectors.joining());
    boolean box = rows.contains("$") || (rows.contains("*") && rows.contains("@"));
    return box && rows.contains("#") && hasPlayer(rows);
  }

  private static boolean hasPlayer(String rows) {
    return rows.chars().anyMatch(cell -> "@+pP".indexOf(cell) >= 0);
  }

  /** Refuses a blank line inside a level. One half could be a valid level with another answer. */
  private void checkNoneIsSplit() {
    for (int level = 1; level < levels.size(); level++) {
      if (notes.get(level).stream().allMatch(Line::isBlank)
          && !levels.subList(level - 1, level + 1).stream()
              .allMatch(rows -> rows.stream().map(Line::raw).anyMatch(TextPack::hasPlayer))) {
        throw notes
            .get(level)
            .get(0)
            .invalid(
                "this blank line seems to be inside a level, as the rows on one side of it have no"
                    + " player; remove it");
      }
    }
  }

  @Override
  public @Nullable Entry next() {
    if (next == levels.size()) {
      return null;
    }
    List<Line> rows = levels.get(next);
    Entry level = XsbRows.level(rows.get(0).number(), rows.stream().map(Line::text).toList());
    String title = titleIn(notes.get(titlesComeFirst ? next : next + 1));
    String id = title != null ? title : headingOf(next);
    next++;
    return id.isEmpty() ? level : level.named(id);
  }

  private static @Nullable String titleIn(List<Line> lines) {
    return lines.stream()
        .map(line -> TITLE.matcher(line.text()))
        .filter(Matcher::matches)
        .map(title -> title.group(1))
        .findFirst()
        .orElse(null);
  }

  /** The first line of the short paragraph before a level, as in {@code ; 12}. Else empty. */
  private String headingOf(int level) {
    List<Line> before = notes.get(level);
    int end = before.size();
    while (end > 0 && before.get(end - 1).isBlank()) {
      end--;
    }
    int start = end;
    while (start > 0 && !before.get(start - 1).isBlank()) {
      start--;
    }
    boolean ofLevelAbove = level > 0 && start == 0 && (end < before.size() || end > 1);
    return start == end || end - start > HEADING_LINES || ofLevelAbove
        ? ""
        : before.get(start).text().replaceFirst("^[;:\\s]++", "");
  }
}
