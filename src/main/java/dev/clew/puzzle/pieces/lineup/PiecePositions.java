package dev.clew.puzzle.pieces.lineup;

import static dev.clew.search.StateSpace.NO_MOVE;

import java.util.Arrays;

/**
 * Where each piece stands as moves are made. Unlike a search's state, it tells all pieces apart.
 */
public final class PiecePositions {
  public final int[] places;

  private final Lineup lineup;
  private final int[] pieceAt;

  public PiecePositions(Lineup lineup) {
    this.lineup = lineup;
    this.places = lineup.startPlaces();
    this.pieceAt = new int[lineup.positions];
    Arrays.fill(pieceAt, Lineup.NONE);
    for (int piece = 0; piece < places.length; piece++) {
      pieceAt[places[piece]] = piece;
    }
  }

  /** {@link Lineup#NONE} for an empty position. */
  public int pieceAt(int position) {
    return pieceAt[position];
  }

  /** Makes a move if it is legal, and returns its code or {@code NO_MOVE}. */
  public int move(int from, int to) {
    int piece = pieceAt[from];
    if (piece == Lineup.NONE || pieceAt[to] != Lineup.NONE) {
      return NO_MOVE;
    }
    int group = lineup.groupOf[piece];
    if (Arrays.binarySearch(lineup.groups.get(group).neighbours()[from], to) < 0) {
      return NO_MOVE;
    }
    int move = PieceMove.of(indexInState(group, from), from, to);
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
}
