package dev.clew.puzzle.tiles;

import dev.clew.search.Search;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Beam search: breadth-first, but each depth keeps only its most promising boards. It proves
 * nothing. It finds a short solution in time linear in its width, for when no proof comes in time.
 */
final class Beam {
  private static final int STEPS_PER_STATE = 8;

  /** Longer than a solution built row by row, so there is no use in going on. */
  private static final int MOST_MOVES = 1000;

  private static final int WEIGHT_OF_ESTIMATE = 4;

  /** Two layers, three candidates twice over, and the hashes seen. */
  private static final int BYTES_PER_PLACE = 2 * Layer.BYTES_PER_BOARD + 3 * 16 + 4 * Long.BYTES;

  /** By home and cell: random words, whose XOR over the tiles is a board's hash. */
  private static final long[] KEYS = new long[(Board.BLANK + 1) * Shape.MOST_CELLS];

  static {
    SplittableRandom random = new SplittableRandom(1);
    for (int key = 0; key < KEYS.length; key++) {
      KEYS[key] = random.nextLong();
    }
  }

  private static final class Layer {
    static final int BYTES_PER_BOARD = Shape.MOST_CELLS + 4 * Integer.BYTES + Long.BYTES;

    final byte[] boards;
    final int[] blanks;
    final int[] directions;
    final int[] estimates;
    final int[] scores;
    final long[] hashes;
    int size;

    Layer(int width, int cells) {
      boards = new byte[width * cells];
      blanks = new int[width];
      directions = new int[width];
      estimates = new int[width];
      scores = new int[width];
      hashes = new long[width];
    }
  }

  private final Board board;
  private final Shape shape;
  private final Estimate estimate;
  private final Search search;
  private final int width;

  private Layer layer;
  private Layer spare;

  // The children of a layer: each one's parent above its direction, its estimate and its score.
  private final int[] children;
  private final int[] estimates;
  private final int[] scores;
  private final int[] byScore;

  /** Some of the hashes met, so that the beam does not fill with copies or go in circles. */
  private final long[] seen;

  /** For each depth, the child that each of its boards was. */
  private final List<int[]> trail = new ArrayList<>();

  private Beam(Board board, int width, Search search) {
    this.board = board;
    this.width = width;
    this.search = search;
    shape = board.shape;
    estimate = shape.estimate();
    layer = new Layer(width, shape.cells);
    spare = new Layer(width, shape.cells);
    children = new int[3 * width + 1];
    estimates = new int[children.length];
    scores = new int[children.length];
    byScore = new int[children.length];
    seen = new long[Math.max(1 << 12, 4 * width)];
  }

  /** Offers the search a better solution, if a beam this wide finds one and fits in memory. */
  static void improve(Board board, int width, Search search) {
    int[] best = search.bounds().best();
    int longest = best != null ? best.length - 2 : Math.min(MOST_MOVES, search.bounds().maxMoves());
    long bytes = (1 << 16) + (long) width * (BYTES_PER_PLACE + Integer.BYTES * longest);
    if (longest >= search.bounds().lower() && bytes <= search.budget().bytesLeft()) {
      search.budget().reserve(bytes);
      new Beam(board, width, search).run(longest);
      search.budget().release(bytes);
    }
  }

  private void run(int longest) {
    byte[] homes = board.homes();
    System.arraycopy(homes, 0, layer.boards, 0, homes.length);
    layer.blanks[0] = board.blank;
    layer.directions[0] = shape.directionsFrom(board.blank);
    layer.estimates[0] = estimate.of(homes);
    layer.size = 1;
    for (int left = longest - 1; layer.size > 0; left--) {
      int count = listChildren(left);
      for (int child = 0; child < count; child++) {
        if (estimates[child] == 0) {
          int[] moves = board.tilesMoved(pathTo(children[child]));
          search.bounds().offer(moves, moves.length);
          return;
        }
      }
      sortByScore(count);
      keepBest(count);
    }
  }

  private int listChildren(int movesLeft) {
    int count = 0;
    for (int parent = 0; parent < layer.size; parent++) {
      int at = parent * shape.cells;
      int blank = layer.blanks[parent];
      for (int left = layer.directions[parent]; left != 0; left &= left - 1) {
        int direction = Integer.numberOfTrailingZeros(left);
        int change = estimate.change(layer.boards, at, blank, direction);
        children[count] = parent * 4 + direction;
        estimates[count] = layer.estimates[parent] + change;
        scores[count] = layer.scores[parent] + scoreChange(change, at, blank, direction);
        count += estimates[count] <= movesLeft ? 1 : 0;
      }
      search.countExpansions(1, STEPS_PER_STATE);
    }
    return count;
  }

  /**
   * The score is mostly the estimate, but adds the squares of the tiles' distances: a few tiles far
   * from home cost more moves than many that are near.
   */
  private int scoreChange(int change, int at, int blank, int direction) {
    int from = shape.beside(blank, direction);
    int home = layer.boards[at + from];
    int before = estimate.distance(from, home);
    int after = estimate.distance(blank, home);
    return WEIGHT_OF_ESTIMATE * change + after * after - before * before;
  }

  private void sortByScore(int count) {
    int least = scores[0];
    int most = scores[0];
    for (int child = 0; child < count; child++) {
      least = Math.min(least, scores[child]);
      most = Math.max(most, scores[child]);
    }
    int[] starts = new int[most - least + 2];
    for (int child = 0; child < count; child++) {
      starts[scores[child] - least + 1]++;
    }
    for (int score = 1; score < starts.length; score++) {
      starts[score] += starts[score - 1];
    }
    for (int child = 0; child < count; child++) {
      byScore[starts[scores[child] - least]++] = child;
    }
  }

  private void keepBest(int count) {
    Layer next = spare;
    int[] chosen = new int[Math.min(width, count)];
    next.size = 0;
    for (int i = 0; i < count && next.size < width; i++) {
      if (addIfNew(byScore[i], next)) {
        chosen[next.size++] = children[byScore[i]];
      }
      search.budget().spend(1);
    }
    trail.add(chosen);
    spare = layer;
    layer = next;
  }

  private boolean addIfNew(int child, Layer next) {
    int parent = children[child] / 4;
    int direction = children[child] % 4;
    int blank = layer.blanks[parent];
    int from = shape.beside(blank, direction);
    int keys = layer.boards[parent * shape.cells + from] * Shape.MOST_CELLS;
    long hash = layer.hashes[parent] ^ KEYS[keys + from] ^ KEYS[keys + blank];
    int slot = (int) hash & (seen.length - 1);
    if (seen[slot] == hash) {
      return false;
    }
    seen[slot] = hash;
    int at = next.size * shape.cells;
    System.arraycopy(layer.boards, parent * shape.cells, next.boards, at, shape.cells);
    next.blanks[next.size] = shape.slide(next.boards, at, blank, direction);
    next.directions[next.size] = shape.directionsOnFrom(from, direction);
    next.estimates[next.size] = estimates[child];
    next.scores[next.size] = scores[child];
    next.hashes[next.size] = hash;
    return true;
  }

  private int[] pathTo(int child) {
    int[] path = new int[trail.size() + 1];
    for (int depth = trail.size(); depth > 0; depth--) {
      path[depth] = child % 4;
      child = trail.get(depth - 1)[child / 4];
    }
    path[0] = child % 4;
    return path;
  }
}
