package dev.clew.cli.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.clew.format.Entries;
import dev.clew.format.Entry;
import dev.clew.format.json.JsonSplitter;
import dev.clew.format.json.RequestJson;
import dev.clew.format.text.TextFormat;
import dev.clew.puzzle.InvalidInput;
import dev.clew.puzzle.UserText;
import dev.clew.search.algorithm.Algorithm;
import dev.clew.solve.Submission;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The requests in some files, in order, read only as far as they are asked for. */
public final class Input {
  public static final Path STANDARD_INPUT = Path.of("-");

  private static final int LOOK_AHEAD = 4096;

  /** A request with its place. The position counts requests from 1. */
  public record Item(Path file, long position, Entry entry) {
    public Submission decode() {
      return entry.decoder().apply(() -> Long.toString(position));
    }

    public String fileName() {
      return file.equals(STANDARD_INPUT) ? "standard input" : UserText.visible(file.toString());
    }
  }

  private final Iterator<Path> files;
  private final @Nullable TextFormat format;
  private final RequestJson json;
  private Path file = STANDARD_INPUT;
  private InputStream stream = InputStream.nullInputStream();
  private Entries entries = () -> null;
  private long position;
  private boolean drawnFile;
  private @Nullable Algorithm algorithm;

  /** With no format, each file's name and first line tell which it is in. */
  public Input(List<Path> files, @Nullable TextFormat format, int maxRequestBytes) {
    this.files = files.iterator();
    this.format = format;
    this.json = new RequestJson(maxRequestBytes);
  }

  public Input using(@Nullable Algorithm inPlaceOfAuto) {
    algorithm = inPlaceOfAuto;
    return this;
  }

  /** Null after the last. A file that cannot be read is one rejected request. */
  public @Nullable Item next() {
    Entry entry;
    try {
      while ((entry = entries.next()) == null) {
        stream.close();
        entries = () -> null;
        if (!files.hasNext()) {
          return null;
        }
        open(files.next());
      }
    } catch (IOException failure) {
      entries = () -> null;
      entry = Entry.rejected(1, new InvalidInput(null, "cannot read " + failure.getMessage()));
    }
    // A drawing is a whole file, and is better known by that file's name.
    entry = drawnFile ? entry.named(String.valueOf(file.getFileName())) : entry;
    return new Item(file, ++position, algorithm == null ? entry : entry.using(algorithm));
  }

  private void open(Path next) throws IOException {
    file = next;
    boolean piped = file.equals(STANDARD_INPUT);
    InputStream source = piped ? System.in : new FileInputStream(file.toFile());
    stream = piped ? InputStream.nullInputStream() : source;
    InputStream in = new BufferedInputStream(source);
    TextFormat text = format != null ? format : formatOf(in);
    drawnFile = text == TextFormat.MAZE && !piped;
    entries =
        text == null
            ? new JsonSplitter(in, json, piped)
            : text.read(in, piped ? null : file, json.maxBytes());
  }

  /** Null for JSON. */
  private @Nullable TextFormat formatOf(InputStream in) throws IOException {
    String name = file.toString().toLowerCase(Locale.ROOT);
    if (name.endsWith(".scen")) {
      return TextFormat.MOVINGAI;
    }
    if (name.endsWith(".json") || name.endsWith(".jsonl")) {
      return null;
    }
    String first = firstLine(in).replace("\uFEFF", "").strip();
    boolean drawn =
        (name.endsWith(".txt") || name.endsWith(".maze"))
            ? !first.startsWith("{") && !first.startsWith("[")
            : TextFormat.looksDrawn(first);
    return drawn ? TextFormat.MAZE : null;
  }

  /** The first line that is not blank, left in the stream. */
  private static String firstLine(InputStream in) throws IOException {
    in.mark(LOOK_AHEAD + 1);
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    boolean hasText = false;
    for (int next = in.read(); next >= 0 && line.size() < LOOK_AHEAD; next = in.read()) {
      if (hasText && (next == '\n' || next == '\r')) {
        break;
      }
      line.write(next);
      hasText |= next > ' ' && (line.size() > 3 || next < 0x80);
    }
    in.reset();
    return line.toString(UTF_8);
  }
}
