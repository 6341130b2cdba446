package dev.clew.format;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A file's requests, cut one at a time as they are asked for. */
public interface Entries {
  /** Null after the last. */
  @Nullable Entry next() throws IOException;
}
