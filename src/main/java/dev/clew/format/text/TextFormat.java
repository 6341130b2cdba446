package dev.clew.format.text;

import dev.clew.format.Entry;
import dev.clew.puzzle.InvalidInput;
import dev.clew.solve.Request;
import dev.clew.solve.Result;
import dev.clew.solve.Status;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The formats that are not JSON: how each is read, and what its judge expects to see printed. */
public enum TextFormat {
  MAZE,
  SCOI2005,
  UVA10422,
  P1379,
  CSES1193,
  MOVINGAI;

  /**
   * The file's requests. A mistake ends the list with a rejection, after those before it.
   *
   * @param file null for standard input
   */
  public List<Entry> read(InputStream in, @Nullable Path file, int maxBytes) throws IOException {
    List<Entry> entries = new ArrayList<>();
    Consumer<Entry> found = entries::add;
    try {
      Lines lines = new Lines(in, maxBytes);
      switch (this) {
        case MAZE -> found.accept(DrawnMaze.read(lines));
        case SCOI2005 -> Judges.readKnights(lines, '*', 15, found);
        case UVA10422 -> Judges.readKnights(lines, ' ', 10, found);
        case P1379 -> Judges.readEightPuzzles(lines, found);
        case CSES1193 -> found.accept(Judges.readLabyrinth(lines));
        case MOVINGAI -> new MovingAi(file, maxBytes).readScenarios(lines, found);
      }
    } catch (InvalidInput mistake) {
      entries.add(Entry.rejected(1, mistake));
    }
    return entries;
  }

  public boolean hasJudge() {
    return this != MAZE && this != MOVINGAI;
  }

  /** What the judge expects for this result. Empty where the result settles nothing. */
  public Optional<String> verdict(Result result) {
    if (result.status() == Status.SOLVED && result.solution() != null) {
      List<String> moves = result.solution().moves();
      return Optional.of(
          switch (this) {
            case UVA10422 -> "Solvable in " + moves.size() + " move(s).";
            case CSES1193 -> "YES\n" + moves.size() + "\n" + String.join("", moves);
            default -> Integer.toString(moves.size());
          });
    }
    if (result.status() == Status.UNSOLVABLE || result.status() == Status.OVER_MAX_MOVES) {
      return Optional.of(
          switch (this) {
            case UVA10422 -> "Unsolvable in less than 11 move(s).";
            case CSES1193 -> "NO";
            default -> "-1";
          });
    }
    return Optional.empty();
  }

  /** Whether a first line is a drawn maze's, and cannot be an attempt at JSON. */
  public static boolean looksDrawn(String line) {
    return DrawnMaze.isRow(line);
  }

  static Entry entry(int line, int bytes, Function<String, Request> withId) {
    return new Entry(line, bytes, id -> withId.apply(id.get()));
  }
}
