package dev.clew.format.text;

import dev.clew.format.Entries;
import dev.clew.format.Entry;
import dev.clew.puzzle.InvalidInput;
import dev.clew.solve.Request;
import dev.clew.solve.result.Result;
import dev.clew.solve.result.Status;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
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
   * The file's requests. A mistake ends them with a rejection, after those before it.
   *
   * @param file null for standard input
   */
  public Entries read(InputStream in, @Nullable Path file, int maxBytes) {
    return new Entries() {
      private @Nullable Entries rest;

      @Override
      public @Nullable Entry next() throws IOException {
        try {
          if (rest == null) {
            rest = open(new Lines(in, maxBytes), file, maxBytes);
          }
          return rest.next();
        } catch (InvalidInput mistake) {
          rest = () -> null;
          return Entry.rejected(1, mistake);
        }
      }
    };
  }

  private Entries open(Lines lines, @Nullable Path file, int maxBytes) {
    return switch (this) {
      case MAZE -> lines.oneOrMore(DrawnMaze::read);
      case SCOI2005 -> new KnightsBoards(lines, '*', 15);
      case UVA10422 -> new KnightsBoards(lines, ' ', 10);
      case P1379 -> lines.oneOrMore(Judges::readEightPuzzle);
      case CSES1193 -> lines.oneOrMore(Judges::readLabyrinth);
      case MOVINGAI -> new MovingAi(lines, file, maxBytes);
    };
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
