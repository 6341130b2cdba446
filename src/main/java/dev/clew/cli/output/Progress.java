package dev.clew.cli.output;

import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;

/** Progress bars, drawn on standard error where that is a terminal. */
public final class Progress {
  private static final int COLUMNS = 79;

  private Progress() {}

  public static ProgressBar bar(String task, long steps) {
    return new ProgressBarBuilder()
        .setTaskName(task)
        .setInitialMax(steps)
        .setUpdateIntervalMillis(250)
        .setConsumer(
            new DelegatingProgressBarConsumer(Progress::draw, COLUMNS) {
              @Override
              public void close() {
                draw("");
              }
            })
        .build();
  }

  private static void draw(String line) {
    if (Terminal.hasStandardError()) {
      System.err.print(Terminal.CLEAR_LINE + line);
    }
  }
}
