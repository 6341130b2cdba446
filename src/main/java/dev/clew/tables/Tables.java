package dev.clew.tables;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * The tables of one process, and the folder that keeps them between runs. The folder is only a
 * cache: when it is missing, damaged, read-only or full, a table is built and kept in memory.
 *
 * <p>Safe for any number of threads and processes. Callers must not write to a table.
 */
public final class Tables {
  /** Hears what happens to tables, on the thread that it happens on. */
  public interface Listener {
    Listener SILENT = new Listener() {};

    /** A build begins. */
    default void building(Table table) {}

    /** The share of a build that is done, from 0 to 1. */
    default void progress(Table table, double done) {}

    /** A build has ended. */
    default void built(Table table) {}

    /** A file failed its check, and will not be used. */
    default void damaged(Table table, Path file) {}

    /** A table could not be stored, so the next process will build it again. */
    default void notStored(Table table, Path folder, String reason) {}

    /** A search would have been faster after {@code clew tables build}. Said at most once. */
    default void largeTablesWouldHelp() {}
  }

  /** What an optional table leaves free, so that it never crowds out one that a request needs. */
  static final long SPARE_BYTES = 48 << 20;

  private final Path folder;
  private final HeapShare heap;
  private final Listener listener;
  private final Map<String, long[]> loaded = new ConcurrentHashMap<>();
  private final Map<String, ReentrantLock> locks = new ConcurrentHashMap<>();
  private final Map<String, Long> workWithout = new ConcurrentHashMap<>();
  private final Set<String> damaged = ConcurrentHashMap.newKeySet();
  private final AtomicBoolean suggested = new AtomicBoolean();

  /** Touches no file. {@code heapBytes} is all that tables and their building may use. */
  public Tables(Path folder, long heapBytes, Listener listener) {
    this.folder = folder;
    this.heap = new HeapShare(heapBytes);
    this.listener = listener;
  }

  /** {@code CLEW_TABLE_DIR}, else {@code clew} in the user's cache folder. */
  public static Path defaultFolder() {
    return defaultFolder(
        System.getenv(), System.getProperty("os.name"), System.getProperty("user.home"));
  }

  static Path defaultFolder(Map<String, String> environment, String system, String home) {
    String chosen = environment.getOrDefault("CLEW_TABLE_DIR", "");
    if (!chosen.isBlank()) {
      return Path.of(chosen);
    }
    String cache =
        environment.getOrDefault(
            system.startsWith("Windows") ? "LOCALAPPDATA" : "XDG_CACHE_HOME", "");
    if (!cache.isBlank()) {
      return Path.of(cache, "clew");
    }
    return Path.of(
        environment.getOrDefault("HOME", home),
        system.startsWith("Mac") ? "Library/Caches" : ".cache",
        "clew");
  }

  /** The table if it is in memory now. Never waits. */
  public long @Nullable [] loaded(Table table) {
    return loaded.get(table.name());
  }

  /**
   * The table, loaded or built if need be. Builds that do not fit side by side take turns. One that
   * does not fit even alone still runs: a caller that can do without asks {@link #hasRoomFor}.
   */
  public long[] get(Table table) {
    ReentrantLock lock = lockFor(table);
    lock.lock();
    try {
      long[] words = loaded(table);
      if (words != null) {
        return words;
      }
      words = read(table, 0);
      return words != null ? words : build(table);
    } finally {
      lock.unlock();
    }
  }

  /**
   * For a table that searches can do without: loads it if it is sound on disk and there is room to
   * spare. Never builds, and never waits for another thread.
   */
  public long @Nullable [] loadIfStored(Table table) {
    ReentrantLock lock = lockFor(table);
    if (!lock.tryLock()) {
      return loaded(table);
    }
    try {
      long[] words = loaded(table);
      return words != null ? words : read(table, SPARE_BYTES);
    } finally {
      lock.unlock();
    }
  }

  /** For a table that searches can do without: loads or builds it if there is room to spare. */
  public long @Nullable [] getIfRoomToSpare(Table table) {
    long[] words = loadIfStored(table);
    return words == null && canSpare(table.bytes() + table.workingBytes()) ? get(table) : words;
  }

  /** Whether the table has a file that is not known to be damaged. */
  public boolean isStored(Table table) {
    return !damaged.contains(table.name()) && new TableFile(folder, table).exists();
  }

  /** Whether {@link #get} would stay within the heap share. */
  public boolean hasRoomFor(Table table) {
    return loaded(table) != null
        || table.bytes() + (isStored(table) ? 0 : table.workingBytes()) <= heap.free();
  }

  /** Whether a table that searches can do without may take so much of the heap share. */
  public boolean canSpare(long bytes) {
    return bytes + SPARE_BYTES <= heap.free();
  }

  /**
   * Adds to the work that searches have done without a table, in their own unit, and returns the
   * total. It tells them when the wait for that table will have paid.
   */
  public long countWorkWithout(Table table, long work) {
    return workWithout.merge(table.name(), work, Long::sum);
  }

  /** Tells the listener, the first time only. */
  public void suggestLargeTables() {
    if (!suggested.getAndSet(true)) {
      listener.largeTablesWouldHelp();
    }
  }

  private ReentrantLock lockFor(Table table) {
    return locks.computeIfAbsent(table.name(), name -> new ReentrantLock());
  }

  private long @Nullable [] read(Table table, long spareBytes) {
    if (!isStored(table) || !heap.tryClaim(table.bytes(), spareBytes)) {
      return null;
    }
    try {
      TableFile file = new TableFile(folder, table);
      long[] words = new long[table.words()];
      if (file.readInto(words)) {
        loaded.put(table.name(), words);
      } else {
        damaged.add(table.name());
        listener.damaged(table, file.path());
      }
      return loaded(table);
    } finally {
      settle(table, table.bytes());
    }
  }

  private long[] build(Table table) {
    long claimed = table.bytes() + table.workingBytes();
    heap.claim(claimed);
    try {
      long[] words = new long[table.words()];
      buildAndStore(table, words);
      loaded.put(table.name(), words);
      return words;
    } finally {
      settle(table, claimed);
    }
  }

  private void settle(Table table, long claimed) {
    heap.settle(claimed - (loaded(table) == null ? 0 : table.bytes()));
  }

  @SuppressWarnings("try") // The lock is held, not used.
  private void buildAndStore(Table table, long[] words) {
    TableFile file = new TableFile(folder, table);
    boolean filled = false;
    try {
      Files.createDirectories(folder);
      try (BuildLock lock = BuildLock.acquire(file.withEnding(".lock"))) {
        // Another process may have built it while this one waited.
        filled = file.readInto(words);
        if (!filled) {
          fill(table, words);
          filled = true;
          file.write(words);
        }
        damaged.remove(table.name());
      }
    } catch (IOException e) {
      if (!filled) {
        if (file.readInto(words)) {
          return;
        }
        fill(table, words);
      }
      listener.notStored(table, folder, reasonFor(e));
    }
  }

  private void fill(Table table, long[] words) {
    Arrays.fill(words, 0);
    listener.building(table);
    table.build(words, done -> listener.progress(table, done));
    listener.built(table);
  }

  private static String reasonFor(IOException e) {
    if (e instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (e instanceof FileAlreadyExistsException) {
      return "it is a file, not a folder";
    }
    String reason = e instanceof FileSystemException known ? known.getReason() : e.getMessage();
    return Objects.requireNonNullElse(reason, "it cannot be written");
  }
}
