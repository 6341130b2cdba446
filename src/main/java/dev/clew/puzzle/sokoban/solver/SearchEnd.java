package dev.clew.puzzle.sokoban.solver;

import dev.clew.puzzle.PaddedGrid;
import dev.clew.puzzle.sokoban.board.CellPacking;
import dev.clew.puzzle.sokoban.board.Heading;
import dev.clew.puzzle.sokoban.board.Lurd;
import dev.clew.puzzle.sokoban.board.Objective;
import dev.clew.puzzle.sokoban.board.PlayerReach;
import dev.clew.puzzle.sokoban.board.Position;
import dev.clew.puzzle.sokoban.board.PushBoard;
import dev.clew.puzzle.sokoban.board.Warehouse;
import dev.clew.puzzle.sokoban.pruning.CanonicalBoxes;
import dev.clew.puzzle.sokoban.pruning.Corrals;
import dev.clew.puzzle.sokoban.pruning.Deadlocks;
import dev.clew.puzzle.sokoban.pruning.MatchingBound;
import dev.clew.search.budget.Budget;

/**
 * One end of a {@link TwoWaySearch}: a board on which it tries the moves of one node at a time.
 * Each end has its own matchings, as they are cheap to update only between like positions.
 */
final class SearchEnd {
  final Heading heading;
  final PlayerReach reach;

  /** The moves of the loaded position, in {@link Lurd}'s code for pushes. */
  final int[] moves;

  private final Warehouse warehouse;
  private final Budget budget;
  private final CellPacking packing;
  private final PushBoard board;
  private final CanonicalBoxes canonical;
  private final Deadlocks deadlocks;
  private final Corrals corrals;
  // Bounds on the way on to the far end, and on the way back to where this end began.
  private final MatchingBound ahead;
  private final MatchingBound behind;

  SearchEnd(Heading heading, SharedSolve shared) {
    Position start = shared.start;
    this.heading = heading;
    budget = shared.search.budget();
    warehouse = start.warehouse();
    packing = new CellPacking(warehouse);
    board = new PushBoard(start);
    reach = new PlayerReach(board);
    moves = new int[Lurd.DIRECTIONS * start.boxes().length];
    canonical = new CanonicalBoxes(board, shared.symmetries);
    deadlocks = new Deadlocks(board);
    corrals = new Corrals(board, reach);
    ahead = new MatchingBound(board, shared.distances.by(heading), budget);
    behind = new MatchingBound(board, shared.distances.by(heading.reverse()), budget);
  }

  void load(long[] boxes, int player) {
    board.load(packing, boxes, 0);
    canonical.boardChanged();
    ahead.boardChanged();
    behind.boardChanged();
    budget.spend(reach.walkFrom(player));
  }

  /** Fills {@link #moves}, pruned so that some solution that is best by this objective remains. */
  int listMoves(Objective kept) {
    int legal = reach.listMoves(heading, moves);
    int count = 0;
    for (int move = 0; move < legal; move++) {
      moves[count] = moves[move];
      count += warehouse.isDeadSquare(destinationOf(moves[move])) ? 0 : 1;
    }
    return heading == Heading.PUSH ? corrals.prune(moves, count, kept) : count;
  }

  /** The steps that the player walks before a move. */
  int walkBefore(int move) {
    return reach.stepsTo(heading.playerBefore(Lurd.boxOf(move), offsetOf(move)));
  }

  int playerAfter(int move) {
    return heading.playerAfter(Lurd.boxOf(move), offsetOf(move));
  }

  /** A bit for each symmetry under which a move's result is to be stored. */
  int symmetriesAfter(int move) {
    return canonical.symmetriesAfter(Lurd.boxOf(move), destinationOf(move));
  }

  /**
   * Packs an image of the boxes as they are after a move. False where the move freezes one off its
   * target.
   */
  boolean packAfter(int move, int symmetry, long[] into) {
    int to = destinationOf(move);
    board.moveBox(Lurd.boxOf(move), to);
    boolean lost = heading == Heading.PUSH && deadlocks.isFrozenByPushTo(to);
    canonical.pack(symmetry, into);
    board.moveBox(to, Lurd.boxOf(move));
    budget.spend(board.boxes().length);
    return !lost;
  }

  /** The matching bound after a move: on the pushes to the goal, or on the pulls to the start. */
  int boundAfter(int move, Heading toward) {
    int box = Lurd.boxOf(move);
    // A box that is pushed up to a wall could not have been pulled there, and the other way round.
    boolean isCounted = warehouse.isFloor(toward.alsoNeeds(box, offsetOf(move)));
    return (toward == heading ? ahead : behind).afterMove(box, destinationOf(move), isCounted);
  }

  /** A cheap test, true only of moves that lower the bound to the far end. */
  boolean surelyGains(int move) {
    return ahead.nearsPartner(Lurd.boxOf(move), destinationOf(move));
  }

  /** How far a move's box is from the nearest box that has yet to reach its destination. */
  int distanceToUnfinished(int move) {
    PaddedGrid grid = warehouse.grid();
    int nearest = Integer.MAX_VALUE;
    for (int box : board.boxes()) {
      if (!ahead.isAtPartner(box)) {
        nearest = Math.min(nearest, grid.distance(box, Lurd.boxOf(move)));
      }
    }
    budget.spend(board.boxes().length / 2);
    return nearest;
  }

  private int destinationOf(int move) {
    return Lurd.boxOf(move) + offsetOf(move);
  }

  private int offsetOf(int move) {
    return warehouse.offset(Lurd.directionOf(move));
  }
}
