package dev.clew.puzzle.sokoban.solver;

import dev.clew.puzzle.sokoban.bitboard.BitFloor;
import dev.clew.puzzle.sokoban.bitboard.BitboardSearch;
import dev.clew.puzzle.sokoban.board.Objective;
import dev.clew.puzzle.sokoban.board.Placement;
import dev.clew.puzzle.sokoban.board.Room;
import dev.clew.search.Outcome;
import dev.clew.search.Search;

public final class SokobanSolver {
  private SokobanSolver() {}

  public static Outcome solve(Placement whole, Objective objective, Search search) {
    if (whole.isSolved()) {
      return Outcome.optimal(new int[0]);
    }
    Room room = new Room(whole);
    var proof = room.whyUnsolvable();
    if (proof.isPresent()) {
      return new Outcome.Unsolvable(proof.get());
    }
    Placement start = room.alone();
    BitFloor floor = Boolean.getBoolean("nobits") ? null : BitFloor.of(start.warehouse());
    if (floor != null) {
      return BitboardSearch.solve(floor, start, objective, search);
    }
    return new TwoWayAStar(start, objective, search).solve();
  }
}
