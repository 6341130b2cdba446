package dev.clew.format;

import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A file's requests, cut one at a time as they are asked for. */
public interface Entries {
  /** Null after the last. */
  @Nullable Entry next() throws IOException;

  static Entries of(List<Entry> all) {
    Iterator<Entry> rest = all.iterator();
    return () -> rest.hasNext() ? rest.next() : null;
  }
}
