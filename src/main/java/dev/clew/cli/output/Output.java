package dev.clew.cli.output;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import me.tongfei.progressbar.ProgressBar;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ExitCode;

/**
 * Standard output for a stream of answers, and a progress bar on standard error. A thread flushes
 * behind the writer, so a lone answer leaves at once and a flood leaves in large writes.
 */
public final class Output implements AutoCloseable {
  /**
   * An answer made ready for printing.
   *
   * @param text for standard output, without its last line break
   * @param complaint for standard error
   */
  @SuppressWarnings("ArrayRecordComponent") // Written once, and never compared.
  public record Printed(byte @Nullable [] text, @Nullable String complaint, boolean failed) {}

  private static final long BETWEEN_FLUSHES = 500_000;
  private static final long IDLE_MILLIS = 250;
  private static final long QUIET_AT_FIRST = 1_000_000_000;

  private final OutputStream out =
      new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), 1 << 16);
  private final Thread flusher = new Thread(this::flushBehind, "clew-output");
  private final boolean sharesTerminal = Terminal.screen().isPresent();
  private final long began = System.nanoTime();
  private @Nullable ProgressBar bar;
  private long answered;
  private boolean progressShown;
  private boolean unflushed;
  private boolean failed;
  private boolean closed;

  public Output() {
    flusher.setDaemon(true);
    flusher.start();
  }

  /** Moves the progress bar on, for an answer that is not printed here. */
  public synchronized void countOne() {
    answered++;
  }

  public synchronized void print(Printed answer) {
    countOne();
    failed |= answer.failed();
    if (sharesTerminal || answer.complaint() != null) {
      hideProgress();
    }
    try {
      if (answer.text() != null) {
        out.write(answer.text());
        out.write('\n');
      }
      if (answer.complaint() != null) {
        out.flush();
        Terminal.warn(answer.complaint());
      }
    } catch (IOException failure) {
      throw unwritable(failure);
    }
    if (!unflushed) {
      unflushed = true;
      notifyAll();
    }
  }

  public synchronized int exitStatus() {
    return failed ? ExitCode.SOFTWARE : ExitCode.OK;
  }

  @Override
  public void close() {
    ProgressBar shown;
    synchronized (this) {
      closed = true;
      notifyAll();
      hideProgress();
      shown = bar;
      try {
        out.flush();
      } catch (IOException failure) {
        throw unwritable(failure);
      }
    }
    // Outside the lock: closing waits for the bar's thread, which takes the lock to draw.
    if (shown != null) {
      shown.close();
    }
  }

  private void flushBehind() {
    try {
      while (flushWhenDue()) {
        LockSupport.parkNanos(BETWEEN_FLUSHES);
      }
    } catch (IOException | InterruptedException stopped) {
      // What was not written stays in the buffer, so the next write or the close reports it.
    }
  }

  @SuppressWarnings("WaitNotInLoop") // The caller is the loop, and waking early does no harm.
  private synchronized boolean flushWhenDue() throws IOException, InterruptedException {
    if (!unflushed && !closed) {
      wait(IDLE_MILLIS);
    }
    out.flush();
    unflushed = false;
    long elapsed = System.nanoTime() - began;
    if (bar != null) {
      bar.stepTo(answered);
    } else if (!closed && answered > 0 && elapsed > QUIET_AT_FIRST && Terminal.hasStandardError()) {
      bar = Progress.openEnded("Answered", answered, Duration.ofNanos(elapsed), this::showProgress);
    }
    return !closed;
  }

  /** The bar draws from a thread of its own, and must not cut into an answer. */
  private synchronized void showProgress(String line) {
    if (!closed && !(sharesTerminal && unflushed)) {
      progressShown = true;
      Progress.draw(line);
    }
  }

  private void hideProgress() {
    if (progressShown) {
      Progress.draw("");
      progressShown = false;
    }
  }

  private static UncheckedIOException unwritable(IOException failure) {
    return new UncheckedIOException("cannot write the results: " + failure.getMessage(), failure);
  }
}
