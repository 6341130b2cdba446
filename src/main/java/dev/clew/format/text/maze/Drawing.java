package dev.clew.format.text.maze;

import dev.clew.format.text.source.Line;
import dev.clew.puzzle.UserText;
import dev.clew.puzzle.maze.grid.Grid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A maze as someone drew it, one character a cell. A space at its edge may be floor or margin, and
 * editors add and strip such spaces unseen. So a drawing has up to three readings:
 *
 * <ol>
 *   <li>only the spaces that drawn cells enclose are floor;
 *   <li>every space in its bounding box is floor;
 *   <li>the margin round that box is floor too.
 * </ol>
 */
final class Drawing {
  /** Where thin walls meet at a blank or a dot, a path could slip between them. */
  private static final Pattern OPEN_POST = Pattern.compile("[-─] [-─]|-\\.|\\.-");

  private static final Pattern THREE_TOUCHING = Pattern.compile("[^ ]{3}");

  /** The rows in a request's characters, with the margin that the file has round them. */
  private final List<String> written = new ArrayList<>();

  /** The rows that are not blank, without the margin that they share. */
  private final List<String> boxed = new ArrayList<>();

  private final boolean spaceIsNamed;
  private final boolean spaceIsFloor;

  Drawing(List<Line> lines, Alphabet alphabet, MazeSymbols symbols) {
    spaceIsNamed = symbols.isNamed(' ');
    List<Line> drawn = lines.stream().filter(this::isRow).toList();
    int margin = spaceIsNamed ? 0 : drawn.stream().mapToInt(Drawing::indentOf).min().orElseThrow();
    if (!spaceIsNamed) {
      checkSpacing(drawn, alphabet);
    }
    int longestGap = 0;
    for (Line line : lines) {
      if (isRow(line)) {
        String cells = symbols.translate(line, cellsOf(line, margin));
        boxed.add(cells);
        // One column or row of margin opens every way that more of them would.
        String indented = margin > 0 ? " " + cells : cells;
        written.add(line.raw().equals(textOf(line)) ? indented : indented + " ");
      } else if (!boxed.isEmpty() && boxed.size() < drawn.size()) {
        longestGap = Math.max(longestGap, line.raw().length() - margin);
      } else if (written.isEmpty() || !written.get(written.size() - 1).isEmpty()) {
        written.add("");
      }
    }
    spaceIsFloor =
        symbols.mayBeFloor(' ')
            && (spaceIsNamed
                || (alphabet.has(' ') && boxed.stream().anyMatch(row -> row.contains(" ")))
                || boxed.stream().noneMatch(row -> row.contains(".")));
    checkShape(drawn, longestGap);
  }

  private boolean isRow(Line line) {
    return spaceIsNamed ? !line.raw().isEmpty() : !line.isBlank();
  }

  private String textOf(Line line) {
    return spaceIsNamed ? line.raw() : line.text();
  }

  private String cellsOf(Line line, int margin) {
    String cells = textOf(line).substring(margin);
    if (cells.codePointCount(0, cells.length()) > Grid.MAX_SIDE) {
      throw MazeFile.tooLarge(line);
    }
    return cells;
  }

  private static int indentOf(Line line) {
    return line.raw().length() - line.raw().stripLeading().length();
  }

  /** Refuses a drawing whose spaces or dots are probably there only for its looks. */
  private static void checkSpacing(List<Line> drawn, Alphabet alphabet) {
    boolean thinWalls = alphabet.has('-') || alphabet.has('─');
    for (Line line : drawn) {
      Matcher post = OPEN_POST.matcher(line.raw());
      if (thinWalls && post.find()) {
        throw line.invalid(
            UserText.quote(post.group())
                + " may be a corner of the wall, or a gap in it; draw corners as +, or list the"
                + " characters that are floor with --floor, as in --floor ' '");
      }
    }
    if (drawn.size() > 1
        && drawn.stream().noneMatch(line -> THREE_TOUCHING.matcher(line.text()).find())
        && drawn.stream().anyMatch(line -> line.raw().strip().contains(" "))) {
      throw drawn
          .get(0)
          .invalid(
              "the spaces may be floor, or may just set cells apart; draw floor as dots, or give"
                  + " --floor ' '");
    }
  }

  /**
   * Refuses short rows and blank lines where their meaning is unclear. A short row is accepted if
   * spaces are cells, since an editor may have stripped them. A blank line could be such a row too,
   * unless the maze has a wall along its top and left and the line is too short to fill a row.
   */
  private void checkShape(List<Line> drawn, int longestGap) {
    int width = widthOf(boxed);
    boolean spaceIsWall = spaceIsNamed && !spaceIsFloor;
    boolean walledIn =
        boxed.get(0).equals("#".repeat(width))
            && boxed.stream().allMatch(row -> row.startsWith("#"))
            && longestGap < width;
    for (int row = 0; row < boxed.size(); row++) {
      Line line = drawn.get(row);
      if (boxed.get(row).length() < width && !spaceIsFloor && !spaceIsWall) {
        throw line.invalid(
            "this row has %d cells, and the widest has %d"
                .formatted(boxed.get(row).length(), width));
      }
      boolean afterGap = row > 0 && line.number() > drawn.get(row - 1).number() + 1;
      if (afterGap && (spaceIsWall || (spaceIsFloor && !walledIn))) {
        throw line.invalid(
            "the blank line above may be a row; remove it, or fill it with spaces and give"
                + " --floor ' '");
      }
    }
  }

  /** The drawing's bounding box, with every space in it as floor. */
  List<String> box() {
    return padded(boxed, spaceIsFloor ? ' ' : MazeSymbols.WALL);
  }

  /** Each plausible grid, from the one with the least floor to the one with the most. */
  List<List<String>> readings() {
    List<String> box = box();
    boolean closed =
        isWall(box.get(0))
            && isWall(box.get(box.size() - 1))
            && box.stream().allMatch(row -> row.startsWith("#") && row.endsWith("#"));
    if (!spaceIsFloor || closed) {
      return List.of(box);
    }
    return Stream.of(spaceIsNamed ? box : enclosedOnly(box), box, padded(written, ' '))
        .distinct()
        .toList();
  }

  /** A space is enclosed if it lies between two drawn cells of its row, or of its column. */
  private static List<String> enclosedOnly(List<String> box) {
    int width = box.get(0).length();
    int[] top = new int[width];
    int[] bottom = new int[width];
    Arrays.fill(top, box.size());
    for (int row = 0; row < box.size(); row++) {
      for (int col = 0; col < width; col++) {
        if (box.get(row).charAt(col) != ' ') {
          top[col] = Math.min(top[col], row);
          bottom[col] = row;
        }
      }
    }
    List<String> rows = new ArrayList<>();
    for (int row = 0; row < box.size(); row++) {
      char[] cells = box.get(row).toCharArray();
      int left = width - box.get(row).stripLeading().length();
      int right = box.get(row).stripTrailing().length();
      for (int col = 0; col < width; col++) {
        if ((col < left || col >= right) && (row < top[col] || row > bottom[col])) {
          cells[col] = MazeSymbols.WALL;
        }
      }
      rows.add(new String(cells));
    }
    return rows;
  }

  private static List<String> padded(List<String> rows, char filler) {
    int width = widthOf(rows);
    String one = String.valueOf(filler);
    return rows.stream().map(row -> row.concat(one.repeat(width - row.length()))).toList();
  }

  private static boolean isWall(String row) {
    return row.chars().allMatch(cell -> cell == MazeSymbols.WALL);
  }

  private static int widthOf(List<String> rows) {
    return rows.stream().mapToInt(String::length).max().orElseThrow();
  }
}
