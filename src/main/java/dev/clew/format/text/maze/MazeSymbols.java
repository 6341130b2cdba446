package dev.clew.format.text.maze;

import dev.clew.format.text.source.Line;
import dev.clew.format.text.source.TextOptions;
import dev.clew.puzzle.UserText;
import dev.clew.puzzle.maze.grid.Marks;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What each character in a maze file stands for. It turns a file's rows into a request's: {@code #}
 * for a wall, {@code .} for floor, {@code S} and {@code G}. A space that is floor stays a space,
 * because it may yet turn out to be margin.
 */
final class MazeSymbols {
  static final char WALL = Marks.WALL.charAt(0);
  static final char FLOOR = Marks.FLOOR.charAt(0);
  static final char START = Marks.START.charAt(0);
  static final char GOAL = Marks.GOAL.charAt(0);
  private static final char UNKNOWN = '?';

  private static final String USUAL_WALLS = "#Xx+-|";

  /**
   * Mazes also use these for coins, paths and players. So each is a wall only if it is the only
   * wall character in the file.
   */
  private static final String OTHER_WALLS = "*%@=Ww■";

  private final TextOptions options;
  private final EndMarks starts = new EndMarks("start");
  private final EndMarks goals = new EndMarks("goal");

  /** The characters read so far as walls, in order, each with its first line. */
  private final Map<Integer, Line> walls = new LinkedHashMap<>();

  /**
   * A cache of what each wall or floor character becomes. It ends after the box-drawing and block
   * characters, and has 0 for one that is not yet seen.
   */
  private final char[] translated = new char[0x2600];

  MazeSymbols(TextOptions options) {
    this.options = options;
  }

  /** Whether {@code --wall} or {@code --floor} is given. */
  boolean areGiven() {
    return options.wall() != null || options.floor() != null;
  }

  boolean isNamed(int character) {
    return namedRole(character) != UNKNOWN;
  }

  /** Whether a character is floor, or nothing known. */
  boolean mayBeFloor(int character) {
    char role = roleOf(character);
    return role == FLOOR || role == UNKNOWN;
  }

  boolean hasStart() {
    return starts.isFound() || TextOptions.cellOf(options.start()) != null;
  }

  boolean hasGoal() {
    return goals.isFound() || TextOptions.cellOf(options.goal()) != null;
  }

  /** One row of the file in a request's characters. Call it once for each row. */
  String translate(Line line, String cells) {
    if (staysAsItIs(cells)) {
      return cells;
    }
    StringBuilder row = new StringBuilder(cells.length());
    for (int at = 0; at < cells.length(); ) {
      int character = cells.codePointAt(at);
      at += Character.charCount(character);
      boolean known = character < translated.length && translated[character] != 0;
      row.append(known ? translated[character] : read(character, line, row.length()));
    }
    return row.toString();
  }

  /** Whether each cell is a wall or floor that was read before, and that a request writes alike. */
  private boolean staysAsItIs(String cells) {
    for (int at = 0; at < cells.length(); at++) {
      char cell = cells.charAt(at);
      if (cell == 0 || cell >= translated.length || translated[cell] != cell) {
        return false;
      }
    }
    return true;
  }

  private char read(int character, Line line, int col) {
    char role = roleOf(character);
    if (role == UNKNOWN && character != ' ') {
      throw line.invalid(
          "cell %d is %s; say what the characters mean with --wall, --floor, --start or --goal"
              .formatted(col + 1, quoted(character)));
    }
    if (role == START || role == GOAL) {
      (role == START ? starts : goals).note(line, character);
      return role;
    }
    if (role == WALL) {
      walls.putIfAbsent(character, line);
    }
    char cell = character == ' ' && role != WALL ? ' ' : role;
    if (character < translated.length) {
      translated[character] = cell;
    }
    return cell;
  }

  /** Refuses a file whose characters, taken as the usual walls, may well mean something else. */
  void checkUsualWalls() {
    for (Map.Entry<Integer, Line> wall : walls.entrySet()) {
      int character = wall.getKey();
      if (isDoubtful(character)) {
        throw wall.getValue()
            .invalid(
                quoted(character)
                    + " may be a wall or floor; say which characters are walls with --wall");
      }
    }
  }

  /** People also draw floor as dashes, and a solution as X or + between walls of #. */
  private boolean isDoubtful(int wall) {
    return switch (wall) {
      case '-' -> !hasWall("+|");
      case '+' -> walls.size() > 1 && !hasWall("-|─│");
      case 'X', 'x' -> hasWall("#█");
      default -> lists(OTHER_WALLS, wall) && walls.size() > 1;
    };
  }

  private boolean hasWall(String anyOf) {
    return anyOf.chars().anyMatch(walls::containsKey);
  }

  private char roleOf(int character) {
    char named = isNamed(character) ? namedRole(character) : namedRole(otherCase(character));
    if (named != UNKNOWN) {
      return named;
    }
    boolean start = character < 128 && lists(Marks.START, Character.toUpperCase(character));
    if (start || (character < 128 && lists(Marks.GOAL, Character.toUpperCase(character)))) {
      if ((start ? options.start() : options.goal()) == null) {
        return start ? START : GOAL;
      }
      // A mark that an option overrides is floor, but --floor would make it a wall.
      return options.floor() == null ? FLOOR : UNKNOWN;
    }
    if (areGiven()) {
      return options.floor() == null ? FLOOR : options.wall() == null ? WALL : UNKNOWN;
    }
    if (lists(Marks.FLOOR, character)) {
      return FLOOR;
    }
    boolean boxOrBlock = character >= 0x2500 && character <= 0x259F;
    return boxOrBlock || lists(USUAL_WALLS, character) || lists(OTHER_WALLS, character)
        ? WALL
        : UNKNOWN;
  }

  private char namedRole(int character) {
    if (is(options.start(), character)) {
      return START;
    }
    if (is(options.goal(), character)) {
      return GOAL;
    }
    if (lists(options.wall(), character)) {
      return WALL;
    }
    return lists(options.floor(), character) ? FLOOR : UNKNOWN;
  }

  private static boolean is(@Nullable String option, int character) {
    return lists(option, character) && Character.toString(character).equals(option);
  }

  private static boolean lists(@Nullable String characters, int character) {
    return characters != null && characters.indexOf(character) >= 0;
  }

  private static int otherCase(int character) {
    return Character.isUpperCase(character)
        ? Character.toLowerCase(character)
        : Character.toUpperCase(character);
  }

  private static String quoted(int character) {
    return UserText.quote(Character.toString(character));
  }
}
