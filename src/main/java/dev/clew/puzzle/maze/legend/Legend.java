package dev.clew.puzzle.maze.legend;

import dev.clew.puzzle.Field;
import dev.clew.puzzle.maze.grid.CellCosts;
import dev.clew.puzzle.maze.grid.GridRow;
import dev.clew.puzzle.maze.grid.Marks;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The role and the cost of each cell value. A request's {@code legend} comes first, then its {@code
 * costs}, then {@code open} or else the usual characters. A value is as in {@link CellCosts}.
 */
public final class Legend {
  private static final int COMMON_VALUES = 128;
  private static final Legend USUAL = new Legend(GridRow.Form.TEXT, Field.root(Map.of()));

  public final GridRow.Form form;
  public final CellCosts costs;

  /** Whether a value with no role is a mistake. Where {@code open} is given, it is a wall. */
  public final boolean isStrict;

  // The values of each sort, in rising order: starts and goals, other open cells, and named walls.
  public final int[] ends;
  public final int[] floors;
  public final int[] walls;

  private final SortedMap<Integer, CellRole> roles = new TreeMap<>();
  private final @Nullable CellRole[] commonRoles = new CellRole[COMMON_VALUES];
  private final Map<Integer, CellRole> given = new HashMap<>();

  /** The named numbers whose top bit is set, as they were written: negative, or 2³¹ and above. */
  private final Map<Integer, Long> spellings = new HashMap<>();

  public static Legend read(Field puzzle, GridRow.Form form) {
    boolean usual =
        form == GridRow.Form.TEXT
            && !puzzle.get("open").isPresent()
            && !puzzle.get("costs").isPresent()
            && !puzzle.get("legend").isPresent();
    return usual ? USUAL : new Legend(form, puzzle);
  }

  private Legend(GridRow.Form form, Field puzzle) {
    this.form = form;
    Field open = puzzle.get("open");
    this.isStrict = !open.isPresent() && form != GridRow.Form.BOOLEANS;
    readOpen(open);
    SortedMap<Integer, Integer> costByValue = new TreeMap<>();
    readEntries(
        puzzle.get("costs"),
        (value, cost) -> {
          costByValue.put(value, cost.asInt(1, CellCosts.MAX_COST));
          roles.compute(value, (key, role) -> role != null && role.isEnd() ? role : CellRole.FLOOR);
        });
    readEntries(puzzle.get("legend"), (value, role) -> given.put(value, CellRole.read(role)));
    roles.putAll(given);
    roles.forEach(
        (value, role) -> {
          costByValue.merge(value, 1, (cost, one) -> cost);
          if (role.type() == CellRole.Type.WALL) {
            costByValue.remove(value);
          }
          if (value >= 0 && value < COMMON_VALUES) {
            commonRoles[value] = role;
          }
        });
    this.costs = new CellCosts(costByValue);
    this.ends = valuesWhere(CellRole::isEnd);
    this.floors = valuesWhere(role -> !role.isEnd() && role.type() != CellRole.Type.WALL);
    this.walls = valuesWhere(role -> role.type() == CellRole.Type.WALL);
  }

  private void readOpen(Field open) {
    if (form == GridRow.Form.BOOLEANS) {
      if (open.isPresent()) {
        throw open.invalid("does not apply to rows of booleans, where true is open; leave it out");
      }
      roles.put(1, CellRole.FLOOR);
    } else if (form == GridRow.Form.NUMBERS && open.isPresent()) {
      if (!open.isList()) {
        throw open.expected("an array of the numbers that can be stood on, such as [0]");
      }
      open.items().forEach(item -> roles.put(bitsOf(GridRow.numberIn(item), item), CellRole.FLOOR));
    } else if (open.value() instanceof String characters) {
      assign(characters, CellRole.FLOOR);
    } else if (open.isPresent()) {
      throw open.expected("a string of the open characters, since the rows are strings");
    } else if (form == GridRow.Form.TEXT) {
      assign(Marks.WALL, CellRole.WALL);
      assign(Marks.FLOOR, CellRole.FLOOR);
      assign(Marks.START, CellRole.START);
      assign(Marks.GOAL, CellRole.GOAL);
    }
  }

  private void assign(String characters, CellRole role) {
    for (int at = 0; at < characters.length(); at = characters.offsetByCodePoints(at, 1)) {
      roles.put(characters.codePointAt(at), role);
    }
  }

  private void readEntries(Field byValue, BiConsumer<Integer, Field> reader) {
    for (String key : byValue.isPresent() ? byValue.keys() : List.<String>of()) {
      Field entry = byValue.get(key);
      reader.accept(valueNamed(key, entry), entry);
    }
  }

  private int valueNamed(String key, Field entry) {
    return switch (form) {
      case TEXT -> {
        if (key.codePointCount(0, key.length()) != 1) {
          throw entry.invalid("a key here must be one character, since the rows are strings");
        }
        yield key.codePointAt(0);
      }
      case NUMBERS -> {
        // One spelling for each number, so that no two keys name the same value.
        if (!key.matches("0|-?[1-9][0-9]{0,9}") || !GridRow.fitsCell(Long.parseLong(key))) {
          throw entry.invalid("a key here must be a whole number such as \"5\", like the cells");
        }
        yield bitsOf(Long.parseLong(key), entry);
      }
      case BOOLEANS -> {
        if (!key.equals("true") && !key.equals("false")) {
          throw entry.invalid("a key here must be \"true\" or \"false\", like the cells");
        }
        yield key.equals("true") ? 1 : 0;
      }
    };
  }

  private int bitsOf(long number, Field place) {
    if ((int) number < 0) {
      refuseOtherSpelling(number, place);
      spellings.put((int) number, number);
    }
    return (int) number;
  }

  /** A cell has 32 bits, so -1 and 4294967295 would be taken for each other. */
  private void refuseOtherSpelling(long number, Field place) {
    long named = spellings.getOrDefault((int) number, number);
    if (named != number) {
      throw place.invalid(
          "%d and %d are the same 32 bits, signed and unsigned; write both the same way"
              .formatted(number, named));
    }
  }

  /** Refuses a cell that would be taken for a named number which it is not. */
  public void checkSpellings(Field row, GridRow cells) {
    if (spellings.isEmpty()
        || (row.value() instanceof int[] && spellings.values().stream().allMatch(n -> n < 0))) {
      return;
    }
    for (int col = 0; col < cells.length(); col++) {
      if (cells.valueAt(col) < 0) {
        refuseOtherSpelling(GridRow.numberIn(row.get(col)), row.get(col));
      }
    }
  }

  /** Null for a value that the request does not name. */
  public @Nullable CellRole roleOf(int value) {
    return value >= 0 && value < COMMON_VALUES ? commonRoles[value] : roles.get(value);
  }

  /** Whether the value has its role from the request's {@code legend}. */
  public boolean isGiven(int value) {
    return given.containsKey(value);
  }

  private int[] valuesWhere(Predicate<CellRole> wanted) {
    int[] values = new int[roles.size()];
    int count = 0;
    for (var entry : roles.entrySet()) {
      if (wanted.test(entry.getValue())) {
        values[count++] = entry.getKey();
      }
    }
    return Arrays.copyOf(values, count);
  }

  public boolean hasFeatures() {
    return !given.isEmpty() && given.values().stream().anyMatch(role -> role.feature() != null);
  }
}
