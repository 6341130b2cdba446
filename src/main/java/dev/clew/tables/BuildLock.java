package dev.clew.tables;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Path;
import java.time.Duration;

/** Lets one process at a time build a table. The system releases it if that process dies. */
final class BuildLock implements AutoCloseable {
  /** Longer than any build, so that only a process that hangs is given up on. */
  private static final Duration PATIENCE = Duration.ofMinutes(3);

  private static final long POLL_MILLIS = 20;

  private final FileChannel file;

  private BuildLock(FileChannel file) {
    this.file = file;
  }

  static BuildLock acquire(Path path) throws IOException {
    BuildLock lock = new BuildLock(FileChannel.open(path, CREATE, WRITE));
    try {
      lock.await();
      return lock;
    } catch (IOException e) {
      lock.close();
      throw e;
    }
  }

  private void await() throws IOException {
    long began = System.nanoTime();
    while (!tryLock()) {
      if (System.nanoTime() - began > PATIENCE.toNanos()) {
        throw new IOException("another process keeps it locked");
      }
      try {
        Thread.sleep(POLL_MILLIS);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new InterruptedIOException("interrupted while another process was building it");
      }
    }
  }

  private boolean tryLock() throws IOException {
    try {
      return file.tryLock() != null;
    } catch (OverlappingFileLockException heldInThisProcess) {
      return false;
    }
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
