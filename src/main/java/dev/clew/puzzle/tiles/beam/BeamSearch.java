package dev.clew.puzzle.tiles.beam;

import dev.clew.puzzle.tiles.board.LinearConflicts;
import dev.clew.puzzle.tiles.board.Shape;
import dev.clew.puzzle.tiles.board.TileBoard;
import dev.clew.search.Search;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Beam search: breadth-first, but each depth keeps only the boards with the best {@link BeamScore}.
 * It proves nothing. It finds a short solution in time linear in its width, and narrows itself as
 * far as it must to end in time.
 */
final class BeamSearch {
  private static final int STEPS_PER_STATE = 5;
  private static final int BATCH = 256;

  /** By home and cell: random words, whose XOR over the tiles is a board's hash. */
  private static final int[] KEYS =
      new SplittableRandom(1).ints((long) Shape.MOST_CELLS * Shape.MOST_CELLS).toArray();

  private final Shape shape;
  private final LinearConflicts heuristic;
  private final BeamScore score;
  private final Search search;

  private BeamLayer layer;
  private BeamLayer spare;

  // The children of a layer. Each is known as 4 times its parent's index plus its direction.
  private final int[] children;
  private final int[] heuristics;
  private final int[] scores;
  private final int[] hashes;

  /** The children of a batch whose moves may change a conflict. */
  private final int[] crossing = new int[3 * BATCH + 2];

  /** Some of the hashes met, so that the beam does not fill with copies or go in circles. */
  private final int[] seen;

  /** For each depth, the child that each of its boards was. */
  private final List<int[]> parentsByDepth = new ArrayList<>();

  private BeamSearch(TileBoard board, BeamScore score, int firstMoves, int width, Search search) {
    this.search = search;
    shape = board.shape;
    heuristic = shape.heuristic();
    this.score = score;
    layer = new BeamLayer(width, shape.cells);
    spare = new BeamLayer(width, shape.cells);
    children = new int[3 * width + 2];
    heuristics = new int[children.length];
    scores = new int[children.length];
    hashes = new int[children.length];
    seen = new int[Math.max(1 << 12, 8 * Integer.highestOneBit(width))];
    System.arraycopy(board.homes(), 0, layer.boards, 0, shape.cells);
    layer.blanks[0] = (byte) board.blank;
    layer.directions[0] = (byte) firstMoves;
    layer.heuristics[0] = heuristic.of(board.homes());
    layer.size = 1;
  }

  /** The memory for each unit of width: two layers, three children, hashes, and the way back. */
  static long bytesPerPlace(Shape shape, int longest) {
    return 2L * (shape.cells + 14) + (3 * 4 + 8 + (long) longest) * Integer.BYTES;
  }

  /**
   * The blank's directions to the goal, or else to the board with the best score that it met. There
   * is at least one.
   */
  static int[] run(TileBoard board, BeamScore score, BeamLimits limits, Search search) {
    search.budget().reserve(limits.width() * bytesPerPlace(board.shape, limits.longest()));
    return new BeamSearch(board, score, limits.firstMoves(), limits.width(), search).run(limits);
  }

  private int[] run(BeamLimits limits) {
    int longest = limits.longest();
    int bestChild = Integer.numberOfTrailingZeros(layer.directions[0]);
    int bestDepth = 0;
    int bestScore = Integer.MAX_VALUE;
    long began = search.budget().nanosUsed();
    long states = 0;
    // A beam that has not improved for so long is lost.
    for (int depth = 0; depth - bestDepth < 2 * shape.cells; depth++) {
      int count = 0;
      for (int first = 0; first < layer.size; first += BATCH) {
        count =
            listChildren(first, Math.min(layer.size, first + BATCH), count, longest - depth - 1);
      }
      if (count == 0) {
        break;
      }
      int least = Integer.MAX_VALUE;
      int most = Integer.MIN_VALUE;
      for (int child = 0; child < count; child++) {
        if (heuristics[child] == 0 && (limits.lastMoves() >> (children[child] & 3) & 1) != 0) {
          return pathTo(children[child], depth);
        }
        if (heuristics[child] > 0 && scores[child] < bestScore) {
          bestScore = scores[child];
          bestChild = children[child];
          bestDepth = depth;
        }
        least = Math.min(least, scores[child]);
        most = Math.max(most, scores[child]);
      }
      states += layer.size;
      long used = search.budget().nanosUsed() - began;
      // The first small layers say little of the pace.
      double pace = (used + 1.0) / Math.max(states, 4L * limits.width());
      int width =
          (int) Math.min(limits.width(), (limits.nanos() - used) / (pace * (longest - depth)));
      keepBest(count, Math.max(1, width), least, most);
    }
    return pathTo(bestChild, bestDepth);
  }

  /**
   * Appends the new children of some parents that may still reach the goal in so many moves, and
   * returns the total. Each stage is a loop of its own, so that none has a branch that is hard to
   * predict.
   */
  private int listChildren(int first, int end, int listed, int movesLeft) {
    int count = listed;
    for (int parent = first; parent < end; parent++) {
      for (int direction = 0; direction < 4; direction++) {
        children[count] = parent * 4 + direction;
        count += layer.directions[parent] >> direction & 1;
      }
    }
    int crossings = 0;
    for (int child = listed; child < count; child++) {
      int parent = children[child] >> 2;
      int blank = layer.blanks[parent];
      int from = shape.beside(blank, children[child] & 3);
      int home = layer.boards[parent * shape.cells + from];
      int change = shape.distance(blank, home) - shape.distance(from, home);
      heuristics[child] = layer.heuristics[parent] + change;
      scores[child] = layer.scores[parent] + score.ofMove(home, from, blank);
      hashes[child] = layer.hashes[parent] ^ keyOf(home, from) ^ keyOf(home, blank);
      crossing[crossings] = child;
      crossings += heuristic.crossesHomeLine(home, from, blank, children[child] & 3);
    }
    for (int next = 0; next < crossings; next++) {
      addConflicts(crossing[next]);
    }
    search.countExpansions(end - first, (long) STEPS_PER_STATE * (end - first));
    return keepNew(listed, count, movesLeft);
  }

  private static int keyOf(int home, int cell) {
    return KEYS[home * Shape.MOST_CELLS + cell];
  }

  private void addConflicts(int child) {
    int parent = children[child] >> 2;
    int change =
        heuristic.change(
            layer.boards, parent * shape.cells, layer.blanks[parent], children[child] & 3);
    int conflicts = layer.heuristics[parent] + change - heuristics[child];
    heuristics[child] += conflicts;
    scores[child] += conflicts * score.perMoveOfConflict;
  }

  private int keepNew(int first, int end, int movesLeft) {
    int kept = first;
    for (int child = first; child < end; child++) {
      int hash = hashes[child];
      int differs = seen[hash & (seen.length - 1)] ^ hash;
      seen[hash & (seen.length - 1)] = hash;
      children[kept] = children[child];
      heuristics[kept] = heuristics[child];
      scores[kept] = scores[child];
      hashes[kept] = hash;
      // Adds 1 if differs != 0 and the heuristic is at most movesLeft.
      kept += ((differs | -differs) & (heuristics[child] - movesLeft - 1)) >>> 31;
    }
    return kept;
  }

  /** Makes the next layer. A histogram finds the worst score to keep, so nothing is sorted. */
  private void keepBest(int count, int width, int least, int most) {
    int[] histogram = new int[most - least + 1];
    for (int child = 0; child < count; child++) {
      histogram[scores[child] - least]++;
    }
    int worst = 0;
    int ties = width;
    while (worst < histogram.length - 1 && ties > histogram[worst]) {
      ties -= histogram[worst++];
    }
    int[] chosen = new int[Math.min(width, count) + 1];
    int size = 0;
    for (int child = 0; child < count; child++) {
      int excess = scores[child] - least - worst;
      chosen[size] = child;
      // Keeps a child that is below the worst score, or at it while places for ties are left.
      ties -= (Math.abs(excess) - 1) >>> 31;
      size += (excess - 1 + (ties >>> 31)) >>> 31;
    }
    for (spare.size = 0; spare.size < size; spare.size++) {
      addToSpare(chosen[spare.size]);
      chosen[spare.size] = children[chosen[spare.size]];
      search.budget().spend(1);
    }
    parentsByDepth.add(chosen);
    BeamLayer next = spare;
    spare = layer;
    layer = next;
  }

  private void addToSpare(int child) {
    int parent = children[child] >> 2;
    int direction = children[child] & 3;
    int place = spare.size;
    int at = place * shape.cells;
    System.arraycopy(layer.boards, parent * shape.cells, spare.boards, at, shape.cells);
    int blank = shape.slide(spare.boards, at, layer.blanks[parent], direction);
    spare.blanks[place] = (byte) blank;
    spare.directions[place] = (byte) shape.directionsOnFrom(blank, direction);
    spare.heuristics[place] = heuristics[child];
    spare.scores[place] = scores[child];
    spare.hashes[place] = hashes[child];
  }

  /** The directions to a child of the layer at this depth. */
  private int[] pathTo(int child, int parentDepth) {
    int[] path = new int[parentDepth + 1];
    for (int depth = parentDepth; depth > 0; depth--) {
      path[depth] = child & 3;
      child = parentsByDepth.get(depth - 1)[child >> 2];
    }
    path[0] = child & 3;
    return path;
  }
}
