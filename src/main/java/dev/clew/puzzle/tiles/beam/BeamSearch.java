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
  private static final int STEPS_PER_STATE = 6;

  /** By home and cell: random words, whose XOR over the tiles is a board's hash. */
  private static final int[] KEYS =
      new SplittableRandom(1).ints((long) Shape.MOST_CELLS * Shape.MOST_CELLS).toArray();

  /** The boards at one depth. */
  private static final class BeamLayer {
    final byte[] boards;
    final byte[] blanks;

    /** The directions that each may take next, a bit each. */
    final byte[] directions;

    final int[] heuristics;
    final int[] scores;
    final int[] hashes;
    int size;

    BeamLayer(int width, int cells) {
      boards = new byte[width * cells];
      blanks = new byte[width];
      directions = new byte[width];
      heuristics = new int[width];
      scores = new int[width];
      hashes = new int[width];
    }
  }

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

  /** Some of the hashes met, so that the beam does not fill with copies or go in circles. */
  private final int[] seen;

  /** For each depth, the child that each of its boards was. */
  private final List<int[]> parentsByDepth = new ArrayList<>();

  private BeamSearch(TileBoard board, int firstMoves, int width, Search search) {
    this.search = search;
    shape = board.shape;
    heuristic = shape.heuristic();
    score = new BeamScore(shape);
    layer = new BeamLayer(width, shape.cells);
    spare = new BeamLayer(width, shape.cells);
    children = new int[3 * width + 1];
    heuristics = new int[children.length];
    scores = new int[children.length];
    seen = new int[Math.max(1 << 12, 8 * Integer.highestOneBit(width))];
    System.arraycopy(board.homes(), 0, layer.boards, 0, shape.cells);
    layer.blanks[0] = (byte) board.blank;
    layer.directions[0] = (byte) firstMoves;
    layer.heuristics[0] = heuristic.of(board.homes());
    layer.size = 1;
  }

  /** The memory for each unit of width: two layers, three children, hashes, and the way back. */
  static long bytesPerPlace(Shape shape, int longest) {
    return 2L * (shape.cells + 14) + (3 * 3 + 8 + (long) longest) * Integer.BYTES;
  }

  /**
   * The blank's directions to the goal, or else to the board with the best score that it met. There
   * is at least one.
   */
  static int[] run(TileBoard board, BeamLimits limits, Search search) {
    search.budget().reserve(limits.width() * bytesPerPlace(board.shape, limits.longest()));
    return new BeamSearch(board, limits.firstMoves(), limits.width(), search).run(limits);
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
      int count = listChildren(longest - depth - 1);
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

  /** Lists the children that may still reach the goal within so many moves. */
  private int listChildren(int movesLeft) {
    int count = 0;
    for (int parent = 0; parent < layer.size; parent++) {
      int at = parent * shape.cells;
      int blank = layer.blanks[parent];
      for (int left = layer.directions[parent]; left != 0; left &= left - 1) {
        int direction = Integer.numberOfTrailingZeros(left);
        int change = heuristic.change(layer.boards, at, blank, direction);
        children[count] = parent * 4 + direction;
        heuristics[count] = layer.heuristics[parent] + change;
        int from = shape.beside(blank, direction);
        scores[count] =
            layer.scores[parent] + score.change(layer.boards[at + from], from, blank, change);
        count += heuristics[count] <= movesLeft ? 1 : 0;
      }
      search.countExpansions(1, STEPS_PER_STATE);
    }
    return count;
  }

  /** Makes the next layer. A histogram finds the worst score to keep, so nothing is sorted. */
  private void keepBest(int count, int width, int least, int most) {
    int[] histogram = new int[most - least + 1];
    int fresh = 0;
    for (int child = 0; child < count; child++) {
      int hash = hashOf(children[child]);
      int slot = hash & (seen.length - 1);
      int isNew = seen[slot] == hash ? 0 : 1;
      seen[slot] = hash;
      histogram[scores[child] - least] += isNew;
      children[fresh] = children[child];
      heuristics[fresh] = heuristics[child];
      scores[fresh] = scores[child];
      fresh += isNew;
    }
    int worst = 0;
    int ties = width;
    while (worst < histogram.length - 1 && ties > histogram[worst]) {
      ties -= histogram[worst++];
    }
    search.budget().spend(count);
    int[] chosen = new int[Math.min(width, fresh)];
    spare.size = 0;
    for (int child = 0; child < fresh; child++) {
      int excess = scores[child] - least - worst;
      if (excess < 0 || (excess == 0 && ties-- > 0)) {
        chosen[spare.size] = children[child];
        addToSpare(child);
      }
    }
    parentsByDepth.add(chosen);
    BeamLayer next = spare;
    spare = layer;
    layer = next;
  }

  private int hashOf(int child) {
    int parent = child >> 2;
    int blank = layer.blanks[parent];
    int from = shape.beside(blank, child & 3);
    int keys = layer.boards[parent * shape.cells + from] * Shape.MOST_CELLS;
    return layer.hashes[parent] ^ KEYS[keys + from] ^ KEYS[keys + blank];
  }

  private void addToSpare(int child) {
    int parent = children[child] >> 2;
    int direction = children[child] & 3;
    int place = spare.size++;
    int at = place * shape.cells;
    System.arraycopy(layer.boards, parent * shape.cells, spare.boards, at, shape.cells);
    int blank = shape.slide(spare.boards, at, layer.blanks[parent], direction);
    spare.blanks[place] = (byte) blank;
    spare.directions[place] = (byte) shape.directionsOnFrom(blank, direction);
    spare.heuristics[place] = heuristics[child];
    spare.scores[place] = scores[child];
    spare.hashes[place] = hashOf(children[child]);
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
