package dev.clew.format.text.source;

import dev.clew.puzzle.InvalidInput;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The command-line options that say how to read a text file. Each is null if it is not given.
 *
 * @param wall the characters that are walls
 * @param floor the characters that are floor
 * @param start a character, or {@code ROW,COL}
 * @param goal the same for a maze, and the name of an order for tiles
 */
public record TextOptions(
    @Nullable String wall, @Nullable String floor, @Nullable String start, @Nullable String goal) {
  public static final TextOptions NONE = new TextOptions(null, null, null, null);

  private static final Pattern CELL = Pattern.compile("(\\d{1,9}) *, *(\\d{1,9})");

  /** The cell that {@code ROW,COL} names, as a request writes it. Null for any other text. */
  public static @Nullable Map<String, Integer> cellOf(@Nullable String option) {
    Matcher cell = CELL.matcher(Objects.requireNonNullElse(option, ""));
    return cell.matches()
        ? Map.of("row", Integer.valueOf(cell.group(1)), "col", Integer.valueOf(cell.group(2)))
        : null;
  }

  /** The names of the options that are given. */
  public List<String> given() {
    List<String> given = new ArrayList<>();
    List<String> names = List.of("--wall", "--floor", "--start", "--goal");
    List<@Nullable String> values = Arrays.asList(wall, floor, start, goal);
    for (int at = 0; at < names.size(); at++) {
      if (values.get(at) != null) {
        given.add(names.get(at));
      }
    }
    return given;
  }

  /** Refuses any other option: to ignore it would solve a puzzle that the user did not mean. */
  public void allowOnly(String fileKind, String... useful) {
    for (String name : given()) {
      if (!List.of(useful).contains(name)) {
        throw new InvalidInput(null, name + " has no use for " + fileKind + "; leave it out");
      }
    }
  }
}
