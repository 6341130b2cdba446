package dev.clew.broker;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.metadata.storage.Formatter;

/** Makes a folder ready to hold a broker's log. Kafka's own refusals come with a stack trace. */
final class DataFolder {
  private static final String LOCK = ".lock";

  private DataFolder() {}

  static void prepare(Path data, int nodeId, String controllerListener) throws IOException {
    if (Files.exists(data.resolve("meta.properties"))) {
      requireUnused(data);
    } else {
      requireEmpty(data);
      format(data, nodeId, controllerListener);
    }
  }

  private static void requireUnused(Path data) throws IOException {
    try (FileChannel lock = FileChannel.open(data.resolve(LOCK), CREATE, WRITE)) {
      if (lock.tryLock() != null) {
        return;
      }
    } catch (IOException e) {
      throw unwritable(data, e);
    }
    throw new IOException(
        "Another broker is using " + data + ". Stop it, or choose another folder.");
  }

  private static void requireEmpty(Path data) throws IOException {
    try (Stream<Path> files = Files.list(Files.createDirectories(data))) {
      if (files.findAny().isEmpty()) {
        return;
      }
    } catch (IOException e) {
      throw unwritable(data, e);
    }
    throw new IOException(
        data + " holds files that are not a broker's. Choose an empty or a new folder.");
  }

  private static void format(Path data, int nodeId, String controllerListener) throws IOException {
    try {
      new Formatter()
          .setPrintStream(new PrintStream(OutputStream.nullOutputStream()))
          .setNodeId(nodeId)
          .setClusterId(Uuid.randomUuid().toString())
          .setControllerListenerName(controllerListener)
          .setMetadataLogDirectory(data.toString())
          .addDirectory(data.toString())
          .run();
    } catch (Exception e) {
      throw unwritable(data, e);
    }
  }

  private static IOException unwritable(Path data, Exception cause) {
    return new IOException(
        "Cannot keep data in " + data + ": it must be a writable folder.", cause);
  }
}
