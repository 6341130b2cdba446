package dev.clew.puzzle;

import java.math.BigDecimal;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A value in a request that knows its place, so that whoever reads it can say where a mistake is.
 *
 * <p>The value is plain Java: a {@code Map}, {@code List}, {@code String}, {@code Boolean}, {@code
 * Integer} or {@code BigDecimal}, or null where it is absent. A list of only ints or only booleans
 * may be an {@code int[]} or a {@code boolean[]}, which keeps a large grid small.
 */
public final class Field {
  private final @Nullable Field parent;
  private final @Nullable String name;
  private final int index;
  private final @Nullable Object value;

  private Field(@Nullable Field parent, @Nullable String name, int index, @Nullable Object value) {
    this.parent = parent;
    this.name = name;
    this.index = index;
    this.value = value;
  }

  public static Field named(String name, @Nullable Object value) {
    return new Field(null, name, 0, value);
  }

  /** A whole document. The paths of its fields begin with their own names. */
  public static Field root(Map<String, ?> fields) {
    return new Field(null, null, 0, fields);
  }

  /** A copy of this object's values, with one of them set, or removed by null. */
  public Map<String, Object> with(String key, @Nullable Object replacement) {
    Map<String, Object> copy = new LinkedHashMap<>();
    asMap().forEach((name, item) -> copy.put(String.valueOf(name), item));
    copy.compute(key, (name, old) -> replacement);
    copy.values().removeIf(Objects::isNull);
    return copy;
  }

  /** The value as it stands, for a reader that takes several forms or must be fast. */
  public @Nullable Object value() {
    return value;
  }

  public boolean isPresent() {
    return value != null;
  }

  /** A field of this object, which may be absent. */
  public Field get(String key) {
    return new Field(parent == null && name == null ? null : this, key, 0, asMap().get(key));
  }

  public List<String> keys() {
    List<String> keys = new ArrayList<>();
    asMap().forEach((key, item) -> keys.add(String.valueOf(key)));
    return keys;
  }

  /** Refuses an object with any field but these. */
  public void allowOnly(List<String> known) {
    asMap()
        .forEach(
            (key, item) -> {
              if (!known.contains(key)) {
                throw get(String.valueOf(key)).unknown(known);
              }
            });
  }

  public InvalidInput unknown(List<String> known) {
    return invalid("unknown field; the fields here are " + String.join(", ", known));
  }

  private Map<?, ?> asMap() {
    if (value instanceof Map<?, ?> map) {
      return map;
    }
    throw expected("an object");
  }

  public boolean isList() {
    return value instanceof List<?> || value instanceof int[] || value instanceof boolean[];
  }

  /** The length of this list. */
  public int size() {
    if (value instanceof List<?> list) {
      return list.size();
    }
    if (value instanceof int[] ints) {
      return ints.length;
    }
    if (value instanceof boolean[] booleans) {
      return booleans.length;
    }
    throw expected("an array");
  }

  /** An item of this list, whose {@link #size} the caller has read. */
  public Field get(int at) {
    Object item;
    if (value instanceof List<?> list) {
      item = list.get(at);
    } else if (value instanceof int[] ints) {
      item = ints[at];
    } else if (value instanceof boolean[] booleans) {
      item = booleans[at];
    } else {
      throw expected("an array");
    }
    return new Field(this, null, at, item);
  }

  public List<Field> items() {
    int size = size();
    return new AbstractList<>() {
      @Override
      public Field get(int at) {
        return Field.this.get(at);
      }

      @Override
      public int size() {
        return size;
      }
    };
  }

  public String asString() {
    if (value instanceof String text) {
      return text;
    }
    throw expected("a string");
  }

  /** A string, or a whole number taken as its text. */
  public String asName() {
    return value instanceof Integer number ? number.toString() : asString();
  }

  public boolean asBoolean() {
    if (value instanceof Boolean flag) {
      return flag;
    }
    throw expected("true or false");
  }

  public boolean asBoolean(boolean ifAbsent) {
    return isPresent() ? asBoolean() : ifAbsent;
  }

  public int asInt(int least, int most) {
    if (value instanceof Integer number && number >= least && number <= most) {
      return number;
    }
    throw expected("a whole number from " + least + " to " + most);
  }

  public double asNumber() {
    if (value instanceof Number number) {
      return number.doubleValue();
    }
    throw expected("a number");
  }

  /** The option that this string names, in any letter case. */
  public <T> T asOneOf(List<T> options, Function<T, String> nameOf) {
    if (value instanceof String text) {
      for (T option : options) {
        if (nameOf.apply(option).equalsIgnoreCase(text)) {
          return option;
        }
      }
    }
    throw expected("one of " + String.join(", ", options.stream().map(nameOf).toList()));
  }

  public InvalidInput expected(String what) {
    return invalid(
        value == null ? "missing; it must be " + what : "must be " + what + ", not " + described());
  }

  public InvalidInput invalid(String message) {
    return new InvalidInput(path(), message);
  }

  public String path() {
    if (parent == null) {
      return UserText.shorten(String.valueOf(name));
    }
    return parent.path() + (name == null ? "[" + index + "]" : "." + UserText.shorten(name));
  }

  private String described() {
    if (value instanceof String text) {
      return UserText.quote(text);
    }
    if (value instanceof Integer || value instanceof BigDecimal || value instanceof Boolean) {
      return UserText.shorten(value.toString());
    }
    return isList() ? "an array of " + size() : "an object";
  }
}
