package dev.clew.puzzle.pieces;

import static dev.clew.search.StateSpace.NO_MOVE;

import dev.clew.puzzle.Game;
import dev.clew.puzzle.Puzzle;
import dev.clew.puzzle.UserText;
import dev.clew.puzzle.pieces.lineup.Lineup;
import dev.clew.puzzle.pieces.lineup.PiecePositions;
import java.util.Map;
import java.util.Objects;

/** Plays named moves. */
final class PiecesGame implements Game {
  private final PiecesPuzzle puzzle;
  private final Map<String, Integer> numberOf;
  private final Lineup lineup;
  private final PiecePositions board;

  PiecesGame(PiecesPuzzle puzzle, Map<String, Integer> numberOf, Lineup lineup) {
    this.puzzle = puzzle;
    this.numberOf = numberOf;
    this.lineup = lineup;
    this.board = new PiecePositions(lineup);
  }

  /** Names are the user's own, and may differ only in letter case. */
  @Override
  public int play(String name) {
    int hyphen = name.indexOf('-');
    Integer from = hyphen < 0 ? null : numberOf.get(name.substring(0, hyphen));
    Integer to = numberOf.get(name.substring(hyphen + 1));
    return from == null || to == null ? NO_MOVE : board.move(from, to);
  }

  @Override
  public boolean isAtGoal() {
    return lineup.isSolved(board.places);
  }

  @Override
  public Puzzle position() {
    return puzzle.withPlaces(board.places);
  }

  String whyIllegal(String move) {
    String[] ends = move.split("-", 3);
    if (ends.length != 2) {
      return "a move is two positions joined by a hyphen, such as a-b";
    }
    for (String end : ends) {
      if (!numberOf.containsKey(end)) {
        return "there is no position " + UserText.quote(end);
      }
    }
    int mover = pieceOn(ends[0]);
    if (mover == Lineup.NONE) {
      return "there is no piece on " + ends[0];
    }
    return pieceOn(ends[1]) != Lineup.NONE
        ? ends[1] + " is taken"
        : UserText.quote(lineup.labelOf(mover)) + " has no edge from " + ends[0] + " to " + ends[1];
  }

  private int pieceOn(String position) {
    return board.pieceAt(Objects.requireNonNull(numberOf.get(position)));
  }
}
