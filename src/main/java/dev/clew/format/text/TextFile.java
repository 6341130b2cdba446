package dev.clew.format.text;

import dev.clew.format.Entries;
import dev.clew.format.Entry;
import dev.clew.format.text.maze.MazeFile;
import dev.clew.format.text.maze.OctileMap;
import dev.clew.format.text.maze.Scenarios;
import dev.clew.format.text.sokoban.TextPack;
import dev.clew.format.text.sokoban.XmlPack;
import dev.clew.format.text.source.Line;
import dev.clew.format.text.source.TextLines;
import dev.clew.format.text.source.TextOptions;
import dev.clew.puzzle.InvalidInput;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The requests in a file that is not JSON. A mistake ends them with one rejection. */
public final class TextFile implements Entries {
  /**
   * How files are read.
   *
   * @param format null where each file's name and text are to tell
   * @param maxBytes the largest file
   * @param resultBytes about the largest result that scenarios asked together may have; 0 to ask
   *     each alone
   */
  public record Reading(
      @Nullable TextFormat format, TextOptions options, int maxBytes, int resultBytes) {}

  private final InputStream in;
  private final @Nullable Path file;
  private final Reading reading;
  private @Nullable Entries rest;

  /** A maze is a whole file, and so is better known by the file's name than by its position. */
  private boolean wholeFile = true;

  /** The file is null for standard input. */
  public TextFile(InputStream in, @Nullable Path file, Reading reading) {
    this.in = in;
    this.file = file;
    this.reading = reading;
  }

  @Override
  public @Nullable Entry next() throws IOException {
    Entry entry;
    try {
      if (rest == null) {
        rest = open(TextLines.bytesOf(in, reading.maxBytes()));
      }
      entry = rest.next();
    } catch (InvalidInput mistake) {
      rest = () -> null;
      entry = Entry.rejected(1, mistake);
    }
    return entry != null && wholeFile && file != null
        ? entry.named(String.valueOf(file.getFileName()))
        : entry;
  }

  private Entries open(byte[] bytes) {
    TextOptions options = reading.options();
    TextFormat format = reading.format();
    FormatDetector.refuseUnlessText(bytes);
    if ((format == null || format == TextFormat.SOKOBAN) && FormatDetector.isXml(bytes)) {
      options.allowOnly("XML");
      Entries levels = XmlPack.read(bytes);
      wholeFile = false;
      return levels;
    }
    TextLines lines = new TextLines(bytes);
    Line first = lines.peek();
    if (first == null) {
      throw new InvalidInput(null, "line 1: the file is empty");
    }
    format = format == null ? FormatDetector.of(lines, file, options) : format;
    if (format == TextFormat.MOVINGAI && first.words().get(0).equalsIgnoreCase("type")) {
      return Entries.of(List.of(OctileMap.read(lines, options)));
    }
    wholeFile = format == TextFormat.MAZE;
    if (format != TextFormat.MAZE && format != TextFormat.TILES) {
      options.allowOnly("the format " + format.name().toLowerCase(Locale.ROOT));
    }
    return switch (format) {
      case MAZE -> Entries.of(List.of(MazeFile.read(lines, options)));
      case TILES -> new TileFile(lines, options);
      case RUSH -> lines.each(RushLines::read);
      case SOKOBAN -> new TextPack(lines);
      case SCOI2005 -> new KnightsBoards(lines, '*', 15);
      case UVA10422 -> new KnightsBoards(lines, ' ', 10);
      case P1379 -> lines.each(TileFile::readEightPuzzle);
      case CSES1193 -> lines.each(MazeFile::readLabyrinth);
      case MOVINGAI -> new Scenarios(lines, file, reading.maxBytes(), reading.resultBytes());
    };
  }
}
