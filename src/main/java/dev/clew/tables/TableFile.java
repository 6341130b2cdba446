package dev.clew.tables;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32C;

/** A table on disk: its words, little-endian, then a CRC-32C of its name and those words. */
final class TableFile {
  private static final int CHUNK_WORDS = 1 << 15;

  private final Path folder;
  private final Table table;

  TableFile(Path folder, Table table) {
    this.folder = folder;
    this.table = table;
  }

  Path path() {
    return withEnding(".table");
  }

  Path withEnding(String ending) {
    return folder.resolve(table.name() + ending);
  }

  boolean exists() {
    return Files.isRegularFile(path());
  }

  /** Whether the file was there, whole and true to its checksum. */
  boolean readInto(long[] words) {
    try (FileChannel file = FileChannel.open(path())) {
      if (file.size() != table.bytes() + Long.BYTES) {
        return false;
      }
      CRC32C checksum = newChecksum();
      ByteBuffer chunk = newChunk();
      for (int at = 0; at < words.length; at += CHUNK_WORDS) {
        int count = Math.min(CHUNK_WORDS, words.length - at);
        read(file, chunk, count).asLongBuffer().get(words, at, count);
        checksum.update(chunk);
      }
      return read(file, chunk, 1).getLong() == checksum.getValue();
    } catch (IOException e) {
      return false;
    }
  }

  /**
   * Writes beside the file and renames, so that a reader sees all or nothing. The caller holds the
   * {@link BuildLock}, so one partial file is enough, and a crash leaves no more than that one.
   */
  void write(long[] words) throws IOException {
    deleteOlderVersions();
    Path partial = withEnding(".partial");
    try {
      try (FileChannel file = FileChannel.open(partial, CREATE, WRITE, TRUNCATE_EXISTING)) {
        CRC32C checksum = newChecksum();
        ByteBuffer chunk = newChunk();
        for (int at = 0; at < words.length; at += CHUNK_WORDS) {
          int count = Math.min(CHUNK_WORDS, words.length - at);
          chunk.clear().limit(count * Long.BYTES).asLongBuffer().put(words, at, count);
          checksum.update(chunk);
          writeAll(file, chunk.rewind());
        }
        writeAll(file, chunk.clear().putLong(checksum.getValue()).flip());
      }
      Files.move(partial, path(), ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(partial);
    }
  }

  private void deleteOlderVersions() throws IOException {
    Pattern versioned = Pattern.compile("(.+)-v(\\d{1,9})(\\.table|\\.partial|\\.lock)?");
    Matcher ours = versioned.matcher(table.name());
    if (!ours.matches()) {
      return;
    }
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "*.{table,partial,lock}")) {
      for (Path file : files) {
        Matcher theirs = versioned.matcher(file.getFileName().toString());
        if (theirs.matches()
            && theirs.group(1).equals(ours.group(1))
            && Integer.parseInt(theirs.group(2)) < Integer.parseInt(ours.group(2))) {
          Files.deleteIfExists(file);
        }
      }
    }
  }

  private CRC32C newChecksum() {
    CRC32C checksum = new CRC32C();
    checksum.update(table.name().getBytes(StandardCharsets.UTF_8));
    return checksum;
  }

  private static ByteBuffer newChunk() {
    return ByteBuffer.allocateDirect(CHUNK_WORDS * Long.BYTES).order(ByteOrder.LITTLE_ENDIAN);
  }

  private static ByteBuffer read(FileChannel file, ByteBuffer chunk, int words) throws IOException {
    chunk.clear().limit(words * Long.BYTES);
    while (chunk.hasRemaining()) {
      if (file.read(chunk) < 0) {
        throw new EOFException();
      }
    }
    return chunk.flip();
  }

  private static void writeAll(FileChannel file, ByteBuffer chunk) throws IOException {
    while (chunk.hasRemaining()) {
      file.write(chunk);
    }
  }
}
