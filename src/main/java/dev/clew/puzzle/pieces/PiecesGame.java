package dev.clew.puzzle.pieces;

import static dev.clew.search.StateSpace.NO_MOVE;

import dev.clew.puzzle.Game;
import dev.clew.puzzle.Puzzle;
import dev.clew.puzzle.UserText;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;

/** Plays named moves. Unlike a search's state, it keeps each piece's own label. */
final class PiecesGame implements Game {
  private final PiecesPuzzle puzzle;
  private final Map<String, Integer> numberOf;
  private final Lineup lineup;
  private final int[] places;
  private final int[] pieceAt;

  PiecesGame(PiecesPuzzle puzzle, Map<String, Integer> numberOf, Lineup lineup) {
    this.puzzle = puzzle;
    this.numberOf = numberOf;
    this.lineup = lineup;
    this.places = lineup.startPlaces();
    this.pieceAt = new int[lineup.positions];
    Arrays.fill(pieceAt, Lineup.NONE);
    for (int piece = 0; piece < places.length; piece++) {
      pieceAt[places[piece]] = piece;
    }
  }

  /** Names are the user's own, and may differ only in letter case. */
  @Override
  public int play(String name) {
    int hyphen = name.indexOf('-');
    Integer from = hyphen < 0 ? null : numberOf.get(name.substring(0, hyphen));
    Integer to = numberOf.get(name.substring(hyphen + 1));
    if (from == null || to == null || pieceAt[from] == Lineup.NONE || pieceAt[to] != Lineup.NONE) {
      return NO_MOVE;
    }
    int piece = pieceAt[from];
    int group = lineup.groupOf[piece];
    if (Arrays.binarySearch(lineup.groups.get(group).neighbours()[from], to) < 0) {
      return NO_MOVE;
    }
    int move = PiecesSpace.move(indexInState(group, from), from, to);
    places[piece] = to;
    pieceAt[to] = piece;
    pieceAt[from] = Lineup.NONE;
    return move;
  }

  /** A state lists a group's pieces by rising position. */
  private int indexInState(int group, int position) {
    int index = lineup.firstOf[group];
    for (int piece = index; piece < lineup.firstOf[group + 1]; piece++) {
      index += places[piece] < position ? 1 : 0;
    }
    return index;
  }

  @Override
  public boolean isAtGoal() {
    return lineup.isSolved(places);
  }

  @Override
  public Puzzle position() {
    return puzzle.withPlaces(places);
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
    return pieceAt[Objects.requireNonNull(numberOf.get(position))];
  }
}
