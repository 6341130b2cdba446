package dev.clew.puzzle.sokoban.bitboard;

import dev.clew.puzzle.sokoban.board.Heading;
import dev.clew.puzzle.sokoban.board.Objective;
import dev.clew.puzzle.sokoban.board.Position;
import dev.clew.puzzle.sokoban.board.Walks;
import dev.clew.search.Outcome;
import dev.clew.search.Search;

/**
 * Breadth-first search from both ends: by pushes from the start, and by pulls from the goal. The
 * half with the smaller layer goes next. Until they meet, every solution is longer than their two
 * depths together, so the first meeting is optimal.
 */
public final class BitboardSearch {
  private BitboardSearch() {}

  /** For a start that is not solved. */
  public static Outcome solve(BitFloor floor, Position start, Objective objective, Search search) {
    search.using("two-way bitboards");
    long boxes = floor.setOf(start.boxes());
    long targets = floor.setOf(start.warehouse().targets());
    BoxSetTable table = new BoxSetTable(search.budget());
    BitLayers forward =
        new BitLayers(floor, table, Heading.PUSH, objective, targets, search.budget());
    BitLayers backward =
        new BitLayers(floor, table, Heading.PULL, objective, boxes, search.budget());
    forward.reach(boxes, floor.setOf(start.player()));
    backward.reach(targets, floor.cells & ~targets);
    int meeting = BitLayers.NONE;
    while (meeting == BitLayers.NONE) {
      BitLayers smaller = forward.width() <= backward.width() ? forward : backward;
      if (smaller.width() == 0) {
        return Outcome.exhausted();
      }
      if (search.bounds().rulesOut(forward.depth() + backward.depth() + 1L)) {
        return new Outcome.OverMaxMoves();
      }
      search.countExpansions(smaller.width(), 0);
      smaller.expand();
      meeting = smaller.meeting();
    }
    long player = Long.lowestOneBit(table.reached(meeting, 0) & table.reached(meeting, 1));
    int[] pushes = forward.traceBack(table.boxes(meeting), player);
    int[] pulls = backward.traceBack(table.boxes(meeting), player);
    return Outcome.optimal(Walks.stepsThroughMeeting(start, pushes, pulls, search.budget()));
  }
}
