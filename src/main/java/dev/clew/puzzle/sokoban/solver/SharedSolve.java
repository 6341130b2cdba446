package dev.clew.puzzle.sokoban.solver;

import dev.clew.puzzle.sokoban.board.Objective;
import dev.clew.puzzle.sokoban.board.Position;
import dev.clew.puzzle.sokoban.board.Walks;
import dev.clew.puzzle.sokoban.pruning.BoxDistances;
import dev.clew.puzzle.sokoban.pruning.FloorSymmetries;
import dev.clew.search.Outcome;
import dev.clew.search.Search;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What all searches of one start share: the level, its distances, and the best solution found so
 * far. Unlike the search's bounds, it also keeps a solution that is over {@code maxMoves}: that one
 * still shows that the level is not unsolvable.
 */
final class SharedSolve {
  final Position start;
  final Objective objective;
  final Search search;
  final BoxDistances distances;
  final FloorSymmetries symmetries;
  private int @Nullable [] best;
  private long bestCost = Long.MAX_VALUE;

  SharedSolve(Position start, Objective objective, Search search) {
    this.start = start;
    this.objective = objective;
    this.search = search;
    symmetries = new FloorSymmetries(start);
    distances = new BoxDistances(start, search.budget());
  }

  /**
   * Takes a cheaper solution: the way to a pushed node, a walk, and the way on from a pulled one.
   * Nodes are stored as symmetric images, so each move is turned back to fit the user's board.
   */
  void offer(PushNodes nodes, int pushed, int pulled) {
    int startToMeeting = FloorSymmetries.IDENTITY;
    for (int node = pushed; node != PushNodes.NONE; node = nodes.parent(node)) {
      startToMeeting = symmetries.combine(nodes.symmetry(node), startToMeeting);
    }
    int[] pushes = traceBack(nodes, pushed, symmetries.inverseOf(startToMeeting));
    int[] pulls = traceBack(nodes, pulled, symmetries.inverseOf(startToMeeting));
    int[] steps =
        search
            .budget()
            .scoped(() -> Walks.stepsThroughMeeting(start, pushes, pulls, search.budget()));
    best = steps;
    bestCost = objective.costOf(steps);
    search.bounds().offer(steps, bestCost);
  }

  /** The moves that led to a node, last first, each turned to lie on the user's board. */
  private int[] traceBack(PushNodes nodes, int last, int lastToUsers) {
    IntStream.Builder moves = IntStream.builder();
    int toUsers = lastToUsers;
    for (int node = last; nodes.parent(node) != PushNodes.NONE; node = nodes.parent(node)) {
      toUsers = symmetries.combine(nodes.symmetry(node), toUsers);
      moves.add(symmetries.imageOfMove(nodes.move(node), toUsers));
    }
    return moves.build().toArray();
  }

  boolean hasSolution() {
    return best != null;
  }

  long bestCost() {
    return bestCost;
  }

  /** The outcome, once it is proved that nothing is cheaper. */
  Outcome asProved() {
    return best == null ? Outcome.exhausted() : Outcome.optimal(best);
  }
}
