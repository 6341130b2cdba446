package dev.clew.solve;

/**
 * What one request may use. The heap is shared out beforehand, so that it holds with every worker
 * at its worst, and so that an answer does not depend on what else is running.
 *
 * @param searchBytes for each search; a short first attempt has a quarter of it
 * @param tableBytes for all lookup tables together
 */
public record Limits(int defaultTimeoutMs, int maxTimeoutMs, long searchBytes, long tableBytes) {
  private static final long MIB = 1 << 20;
  private static final int MOST_MILLIS = 999_999_999;

  /** Room for 4096 × 4096 cells written as {@code false, }. */
  private static final long LARGEST_REQUEST = 128 * MIB;

  /** For this process's heap and environment. */
  public static Limits forWorkers(int workers) {
    return of(workers, Runtime.getRuntime().maxMemory(), new Environment(System::getenv));
  }

  /** Each worker may have one full search and one first attempt running. */
  public static Limits of(int workers, long heapBytes, Environment settings) {
    int most = settings.number("CLEW_MAX_TIMEOUT_MS", 60_000, 1, MOST_MILLIS);
    int usual = Math.min(most, settings.number("CLEW_DEFAULT_TIMEOUT_MS", 10_000, 1, MOST_MILLIS));
    long tables = Math.min(heapBytes * 2 / 5, 1024 * MIB);
    long forSearches = heapBytes * 3 / 4 - tables;
    return new Limits(usual, most, forSearches * 4 / (5L * workers), tables);
  }

  long attemptBytes() {
    return searchBytes / 4;
  }

  /** Decoding takes about four times a request's size, so a small heap lowers the limit. */
  public int requestBytes() {
    return (int) Math.min(LARGEST_REQUEST, Math.max(2 * MIB, searchBytes / 4));
  }
}
