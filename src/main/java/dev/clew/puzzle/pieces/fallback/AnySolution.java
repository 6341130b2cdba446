package dev.clew.puzzle.pieces.fallback;

import dev.clew.puzzle.pieces.lineup.Lineup;
import dev.clew.puzzle.pieces.lineup.PieceGroup;
import dev.clew.puzzle.pieces.lineup.PieceMove;
import dev.clew.puzzle.pieces.lineup.PiecePositions;
import dev.clew.search.Search;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Builds a solution that need not be the shortest, to be on offer if a limit ends the search. */
public final class AnySolution {
  private final Lineup lineup;
  private final Search search;
  private final PiecePositions board;
  private final List<Integer> moves = new ArrayList<>();

  public AnySolution(Lineup lineup, Search search) {
    this.lineup = lineup;
    this.search = search;
    this.board = new PiecePositions(lineup);
  }

  /** False if there is no solution. After a limit, another call goes on from where this got to. */
  public boolean climb() {
    if (!new HillClimbing(lineup.startingAt(board.places), search).climb(this::play)) {
      return false;
    }
    offer();
    return true;
  }

  /**
   * Finishes a copy of what climbing has done, the long way: it fills the goals with any pieces,
   * and then swaps them into order. That needs two empty positions, and one set of edges for all.
   */
  public void finishBySwapping() {
    Lineup alike = lineup.startingAt(board.places).withoutLabels();
    if (alike != null && lineup.emptyPositions() >= 2) {
      AnySolution copy = new AnySolution(lineup, search);
      moves.forEach(copy::play);
      if (new HillClimbing(alike, search).climb(copy::play) && copy.sort(alike.groups.get(0))) {
        copy.offer();
      }
    }
  }

  private boolean sort(PieceGroup all) {
    SwapSearch swaps = new SwapSearch(all, search.budget());
    BitSet taken = new BitSet();
    Arrays.stream(board.places).forEach(taken::set);
    for (int goal : all.goals()) {
      int group = lineup.goalOwner[goal];
      for (int piece = lineup.firstOf[group];
          lineup.groupOf[board.pieceAt(goal)] != group;
          piece++) {
        if (piece == lineup.firstOf[group + 1]) {
          return false;
        }
        int place = board.places[piece];
        if (lineup.goalOwner[place] != group) {
          search
              .budget()
              .scoped(() -> swaps.swap(goal, place, taken))
              .forEach(slide -> moves.add(board.move(slide.from(), slide.to())));
        }
      }
    }
    return true;
  }

  /** The move's code may be that of another {@link Lineup} over the same positions. */
  private void play(int move) {
    moves.add(board.move(PieceMove.from(move), PieceMove.to(move)));
  }

  private void offer() {
    search.bounds().offer(moves.stream().mapToInt(move -> move).toArray(), moves.size());
  }
}
