package dev.clew.cli.output;

import java.time.Duration;
import java.util.function.Consumer;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;

/** Progress bars, drawn on standard error where that is a terminal. */
public final class Progress {
  private static final int COLUMNS = 79;

  private Progress() {}

  public static ProgressBar bar(String task, long steps) {
    return builder(task, steps, Progress::draw).build();
  }

  /** A bar with no known end, which began a while ago. Its lines go to the consumer. */
  static ProgressBar openEnded(String task, long done, Duration elapsed, Consumer<String> lines) {
    return builder(task, -1, lines).startsFrom(done, elapsed).hideEta().build();
  }

  private static ProgressBarBuilder builder(String task, long steps, Consumer<String> lines) {
    return new ProgressBarBuilder()
        .setTaskName(task)
        .setInitialMax(steps)
        .setUpdateIntervalMillis(250)
        .continuousUpdate()
        .setConsumer(
            new DelegatingProgressBarConsumer(lines, COLUMNS) {
              @Override
              public void close() {
                lines.accept("");
              }
            });
  }

  /** Replaces the last line drawn. An empty one leaves the terminal clean. */
  static void draw(String line) {
    if (Terminal.hasStandardError()) {
      System.err.print(Terminal.CLEAR_LINE + line);
    }
  }
}
