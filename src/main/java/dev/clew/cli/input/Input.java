package dev.clew.cli.input;

import dev.clew.format.Entries;
import dev.clew.format.Entry;
import dev.clew.format.json.JsonSplitter;
import dev.clew.format.json.RequestJson;
import dev.clew.format.text.FormatDetector;
import dev.clew.format.text.TextFile;
import dev.clew.format.text.TextFormat;
import dev.clew.format.text.source.TextOptions;
import dev.clew.puzzle.InvalidInput;
import dev.clew.puzzle.UserText;
import dev.clew.search.algorithm.Algorithm;
import dev.clew.solve.Request;
import dev.clew.solve.Solver;
import dev.clew.solve.Submission;
import dev.clew.solve.kinds.Kinds;
import java.io.BufferedInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The requests in some files, in order, read only as far as they are asked for. */
public final class Input {
  public static final Path STANDARD_INPUT = Path.of("-");

  /** For {@link #grouping}: well within the megabyte that a Kafka record may usually have. */
  public static final int KAFKA_RESULT_BYTES = 700_000;

  /** For {@link #grouping}, where results stay in this process. */
  public static final int LOCAL_RESULT_BYTES = 8 << 20;

  /**
   * A request with its place.
   *
   * @param position counts requests from 1
   * @param options what the command line changes in the request
   */
  public record Item(Path file, long position, Entry entry, UnaryOperator<Request> options) {
    public Submission decode() {
      Submission written = asWritten();
      return written instanceof Request request ? options.apply(request) : written;
    }

    public Submission asWritten() {
      return entry.decoder().apply(() -> Long.toString(position));
    }

    /** The requests that this one asks together, if it is a group. */
    public List<Item> members() {
      return IntStream.range(0, entry.members().size())
          .mapToObj(at -> new Item(file, position + at, entry.members().get(at), options))
          .toList();
    }

    public String fileName() {
      return file.equals(STANDARD_INPUT) ? "standard input" : UserText.visible(file.toString());
    }
  }

  private final Iterator<Path> files;
  private final @Nullable TextFormat format;
  private final TextOptions textOptions;
  private final RequestJson json;
  private final UnaryOperator<Request> options = this::withOptions;
  private Path file = STANDARD_INPUT;
  private InputStream stream = InputStream.nullInputStream();
  private Entries entries = () -> null;
  private long position = 1;
  private @Nullable Algorithm algorithm;
  private boolean tracing;
  private int resultBytes;

  /** With no format, each file's name and text tell which it is in. */
  public Input(List<Path> files, @Nullable TextFormat format, int maxRequestBytes) {
    this(files, format, TextOptions.NONE, maxRequestBytes);
  }

  Input(List<Path> files, @Nullable TextFormat format, TextOptions options, int maxRequestBytes) {
    this.files = files.iterator();
    this.format = format;
    this.textOptions = options;
    this.json = new RequestJson(maxRequestBytes);
  }

  /** Whether a file in a folder of levels is, by its name, one to read. */
  public static boolean isPuzzleFile(Path file) {
    return file.toString().matches("(?is).*\\.(json|jsonl|txt|maze|xsb|sok|slc)");
  }

  public Input using(@Nullable Algorithm inPlaceOfAuto) {
    algorithm = inPlaceOfAuto;
    return this;
  }

  /** Has each maze with a named algorithm ask for the cells explored, for its picture. */
  public Input tracing(boolean wanted) {
    tracing = wanted;
    return this;
  }

  /** Has scenarios on one map asked together, in requests with results of about this size. */
  public Input grouping(int bytes) {
    resultBytes = bytes;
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
    } catch (InvalidInput mistake) {
      entry = Entry.rejected(1, mistake);
    }
    Item item = new Item(file, position, entry, options);
    position += Math.max(1, entry.members().size());
    return item;
  }

  private void open(Path next) throws IOException {
    file = next;
    Path named = file.equals(STANDARD_INPUT) ? null : file;
    InputStream source = named == null ? System.in : new FileInputStream(file.toFile());
    stream = named == null ? InputStream.nullInputStream() : source;
    InputStream in = new BufferedInputStream(source);
    if (format == null && FormatDetector.isJson(in, named)) {
      textOptions.allowOnly("JSON");
      entries = new JsonSplitter(in, json, named == null);
    } else {
      // A named algorithm prepares nothing that a group could share, and needs all its time.
      int grouped = algorithm == null ? resultBytes : 0;
      entries =
          new TextFile(
              in, named, new TextFile.Reading(format, textOptions, json.maxBytes(), grouped));
    }
  }

  private Request withOptions(Request written) {
    Request request =
        algorithm != null && written.algorithm() == null
            ? withIfItFits(written, "algorithm", algorithm.label())
            : written;
    return tracing && request.algorithm() != null && Solver.kindOf(request).equals(Kinds.MAZE)
        ? withIfItFits(request, "trace", true)
        : request;
  }

  /** A task such as {@code verify} has no use for these fields, and stays as it is. */
  private static Request withIfItFits(Request request, String field, Object value) {
    try {
      return request.with(field, value);
    } catch (InvalidInput noUse) {
      return request;
    }
  }
}
