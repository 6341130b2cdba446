package dev.clew.solve;

/**
 * What one request may use. It depends on the heap and the settings, and not on the number of
 * workers: searches share a {@link MemoryPool}, and wait for each other when it runs out.
 *
 * @param searchBytes for each search
 * @param poolBytes for all searches together
 * @param tableBytes for all lookup tables together
 */
public record Limits(
    int defaultTimeoutMs, int maxTimeoutMs, long searchBytes, long poolBytes, long tableBytes) {
  private static final long MIB = 1 << 20;
  private static final int MOST_MILLIS = 999_999_999;

  /** Room for the largest grid with every cell written as {@code false}, a comma and a space. */
  private static final long LARGEST_REQUEST = 128 * MIB;

  /** For a command in this process, where one search may have most of the pool. */
  public static Limits forCommand() {
    return of(Runtime.getRuntime().maxMemory(), 4, new Environment(System::getenv));
  }

  /** In a service the pool holds two of the largest searches, with room left for short ones. */
  public static Limits forService(long heapBytes, Environment settings) {
    return of(heapBytes, 2, settings);
  }

  private static Limits of(long heapBytes, int fifthsEach, Environment settings) {
    int most = settings.number("CLEW_MAX_TIMEOUT_MS", 60_000, 1, MOST_MILLIS);
    int usual = Math.min(most, settings.number("CLEW_DEFAULT_TIMEOUT_MS", 10_000, 1, MOST_MILLIS));
    long tables = Math.min(heapBytes * 2 / 5, 1024 * MIB);
    long pool = heapBytes * 3 / 4 - tables;
    return new Limits(usual, most, pool * fifthsEach / 5, pool, tables);
  }

  /** Decoding takes about four times a request's size, so a small heap lowers the limit. */
  public int requestBytes() {
    return (int) Math.min(LARGEST_REQUEST, Math.max(2 * MIB, searchBytes / 4));
  }
}
