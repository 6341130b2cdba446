package dev.clew.format.text;

import dev.clew.solve.result.Result;
import dev.clew.solve.result.Status;
import java.util.List;
import java.util.Optional;

/** The formats that are not JSON, and what each one's judge expects to see printed. */
public enum TextFormat {
  MAZE,
  TILES,
  RUSH,
  SOKOBAN,
  SCOI2005,
  UVA10422,
  P1379,
  CSES1193,
  MOVINGAI;

  public boolean hasJudge() {
    return this == SCOI2005 || this == UVA10422 || this == P1379 || this == CSES1193;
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
}
