package dev.clew.format.json;

import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * An object of a few fields, in order, in one array. It takes a third of the memory of a hash map,
 * which lets a request hold 100,000 queries of three objects each.
 */
final class SmallMap extends AbstractMap<String, @Nullable Object> {
  /** Beyond this a hash map is quicker. */
  static final int MOST_FIELDS = 16;

  /** Names and values in turn. */
  private @Nullable Object[] slots = new Object[4];

  private int used;

  @Override
  public int size() {
    return used / 2;
  }

  @Override
  public @Nullable Object get(Object name) {
    int slot = slotOf(name);
    return slot < used ? slots[slot + 1] : null;
  }

  @Override
  public @Nullable Object putIfAbsent(String name, @Nullable Object value) {
    int slot = slotOf(name);
    if (slot < used) {
      return slots[slot + 1];
    }
    if (used == slots.length) {
      slots = Arrays.copyOf(slots, 2 * used);
    }
    slots[used++] = name;
    slots[used++] = value;
    return null;
  }

  @Override
  public void forEach(BiConsumer<? super String, ? super @Nullable Object> action) {
    for (int slot = 0; slot < used; slot += 2) {
      action.accept(String.valueOf(slots[slot]), slots[slot + 1]);
    }
  }

  private int slotOf(Object name) {
    int slot = 0;
    while (slot < used && !name.equals(slots[slot])) {
      slot += 2;
    }
    return slot;
  }

  @Override
  public Set<Map.Entry<String, @Nullable Object>> entrySet() {
    return new AbstractSet<>() {
      @Override
      public int size() {
        return SmallMap.this.size();
      }

      @Override
      public Iterator<Map.Entry<String, @Nullable Object>> iterator() {
        return new Iterator<>() {
          private int slot;

          @Override
          public boolean hasNext() {
            return slot < used;
          }

          @Override
          public Map.Entry<String, @Nullable Object> next() {
            if (!hasNext()) {
              throw new NoSuchElementException();
            }
            slot += 2;
            return new SimpleImmutableEntry<>(String.valueOf(slots[slot - 2]), slots[slot - 1]);
          }
        };
      }
    };
  }
}
