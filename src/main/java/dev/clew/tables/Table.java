package dev.clew.tables;

import java.util.function.DoubleConsumer;

/** The recipe for a lookup table. The same name must always give the same words. */
public interface Table {
  /**
   * Names the table and its file, and ends in a version: {@code knights-v1}. Raise the version
   * whenever the content changes; storing a version deletes the older ones.
   */
  String name();

  /** The table's length. */
  int words();

  /** Fills a zeroed array of {@link #words} longs, reporting the share done, from 0 to 1. */
  void build(long[] into, DoubleConsumer progress);

  /** The heap that {@link #build} needs beside the table itself. */
  default long workingBytes() {
    return 0;
  }

  /** The heap that the finished table takes. */
  default long bytes() {
    return (long) Long.BYTES * words();
  }
}
