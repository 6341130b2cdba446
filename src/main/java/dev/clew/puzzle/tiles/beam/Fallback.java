package dev.clew.puzzle.tiles.beam;

import dev.clew.puzzle.tiles.board.Shape;
import dev.clew.puzzle.tiles.board.TileBoard;
import dev.clew.search.Bounds;
import dev.clew.search.Search;
import java.util.Arrays;

/**
 * Keeps a solution ready in case a limit stops the exact search. Only what a stopped search reports
 * depends on this class, so it may look at the clock.
 *
 * <p>A player may take just the first move of each answer, and ask again. Unproved answers could
 * then lead in a circle. So each must begin with a move that lowers a potential: the length of the
 * {@link LineByLine} solution. That depends on the board alone, some move always lowers it, and it
 * is 0 only at the goal.
 */
public final class Fallback {
  /** An exact search that ends within so many states runs no beam. */
  private static final int FIRST_BEAM_AFTER = 4096;

  private static final int NARROWEST = 16;
  private static final int WIDEST = 1 << 18;
  private static final int GROWTH = 4;

  /** Once the time left would not pay for beams this many times wider, the next are the last. */
  private static final int LAST_GROWTH = 128;

  // The states that a beam may take for each one that the exact search has had.
  private static final double SHARE_BESIDE_A_TABLE = 1 / 80.0;
  private static final double SHARE_IF_PROOF_IS_NEAR = 0.5;
  private static final double SHARE_IF_PROOF_IS_FAR = 4;

  private static final long SHORT_OF_TIME_NANOS = 20_000_000;
  private static final int NANOS_PER_EXACT_STATE = 25;

  private final TileBoard board;
  private final Search search;

  /** The directions that lower the potential, a bit each; 0 until they are known. */
  private int firstMoves;

  /** The length of the shortest solution found, whether or not {@code maxMoves} allows it. */
  private int shortest = Integer.MAX_VALUE;

  // The last beams' width, and what each unit of it cost.
  private int width;
  private double nanosPerWidth = 1;

  private boolean ranLastBeams;

  /** For a solvable board of at least two rows and two columns. */
  public Fallback(TileBoard board, Search search) {
    this.board = board;
    this.search = search;
  }

  /** Offers the line-by-line solution, once. It spends nothing, so it can run after a stop. */
  public void ensureSolution() {
    if (shortest != Integer.MAX_VALUE) {
      return;
    }
    Shape shape = board.shape;
    int[] own = LineByLine.solve(shape, board.homes(), board.blankHome);
    offer(own);
    for (int left = shape.directionsFrom(board.blank); left != 0; left &= left - 1) {
      int direction = Integer.numberOfTrailingZeros(left);
      int[] way = finished(new int[] {direction});
      if (way.length - 1 < own.length) {
        firstMoves |= 1 << direction;
        offer(way);
      }
    }
  }

  /** These directions, and then the line-by-line solution from where they end. */
  private int[] finished(int[] directions) {
    byte[] homes = board.homes();
    board.shape.follow(directions, homes, board.blank);
    int[] rest = LineByLine.solve(board.shape, homes, board.blankHome);
    int[] whole = Arrays.copyOf(directions, directions.length + rest.length);
    System.arraycopy(rest, 0, whole, directions.length, rest.length);
    return whole;
  }

  private void offer(int[] directions) {
    shortest = Math.min(shortest, directions.length);
    search.bounds().offer(board.tilesMoved(directions), directions.length);
  }

  /** Runs wider beams, if they are due after a slice of so many states of exact search. */
  public void improve(long slice, boolean hasTable) {
    if (slice < FIRST_BEAM_AFTER || ranLastBeams) {
      return;
    }
    double share = share(slice, hasTable);
    double due = slice * share / (2 * search.bounds().lower());
    long nanosLeft = search.budget().nanosLeft();
    double affordable = nanosLeft / nanosPerWidth;
    if (share == SHARE_IF_PROOF_IS_FAR && width > NARROWEST && affordable < LAST_GROWTH * width) {
      useUpTheTime();
    } else if (due >= Math.max(NARROWEST, GROWTH * width) && (width == 0 || width < widest())) {
      searchBothWays(BeamScore.VARIANTS.get(0), width == 0 ? NARROWEST : due, nanosLeft);
    }
  }

  /** Shares the time that is left among all the scores. */
  private void useUpTheTime() {
    ranLastBeams = true;
    for (int left = BeamScore.VARIANTS.size(); left > 0; left--) {
      long nanos = search.budget().nanosLeft() / left;
      searchBothWays(BeamScore.VARIANTS.get(left - 1), nanos / nanosPerWidth, nanos);
    }
  }

  private long widest() {
    long bytes = BeamSearch.bytesPerPlace(board.shape, shortest);
    return Math.min(WIDEST, search.budget().bytesLeft() / 2 / bytes);
  }

  private void searchBothWays(BeamScore.ScoreWeights weights, double wanted, long nanos) {
    ensureSolution();
    width = (int) Math.max(1, Math.min((long) wanted, widest()));
    BeamScore score = new BeamScore(board.shape, weights);
    long began = search.budget().nanosUsed();
    searchForward(score, nanos / 2);
    searchBackward(score, nanos / 2);
    nanosPerWidth = (search.budget().nanosUsed() - began + 1.0) / width;
  }

  /** A beam that gets only part of the way is finished line by line. */
  private void searchForward(BeamScore score, long nanos) {
    int[] way = beam(board, score, firstMoves, BeamLimits.ANY_DIRECTION, nanos);
    if (way.length > 0) {
      offer(finished(way));
    }
  }

  /**
   * A beam from the goal to the start makes other mistakes than a forward one, so the better of the
   * two beats one that is twice as wide.
   */
  private void searchBackward(BeamScore score, long nanos) {
    TileBoard reversed = board.reversed();
    // Opposite directions have mirrored bits.
    int lastMoves = Integer.reverse(firstMoves) >>> 28;
    int anyFirst = board.shape.directionsFrom(reversed.blank);
    int[] back = beam(reversed, score, anyFirst, lastMoves, nanos);
    byte[] homes = reversed.homes();
    board.shape.follow(back, homes, reversed.blank);
    if (Arrays.equals(homes, reversed.goal()) && (lastMoves >> back[back.length - 1] & 1) != 0) {
      int[] way = new int[back.length];
      Arrays.setAll(way, move -> Shape.opposite(back[back.length - 1 - move]));
      offer(way);
    }
  }

  /** Empty where no shorter solution can exist. */
  private int[] beam(TileBoard from, BeamScore score, int first, int last, long nanos) {
    int longest = Math.min(shortest - 2, search.bounds().maxMoves());
    var limits = new BeamLimits(first, last, longest, width, nanos);
    return longest < search.bounds().lower()
        ? new int[0]
        : search.budget().scoped(() -> BeamSearch.run(from, score, limits, search));
  }

  /** How much to spend on beams: little while a proof is in sight, and most of the time if not. */
  private double share(long slice, boolean hasTable) {
    long nanosLeft = search.budget().nanosLeft();
    if (hasTable && nanosLeft > SHORT_OF_TIME_NANOS) {
      return SHARE_BESIDE_A_TABLE;
    }
    // Each move between the bounds about doubles the work. A beam's best may be a few too long.
    Bounds bounds = search.bounds();
    double proofNanos =
        (double) slice * NANOS_PER_EXACT_STATE * Math.pow(2, shortest - 4.0 - bounds.lower());
    return width == 0 || proofNanos < nanosLeft ? SHARE_IF_PROOF_IS_NEAR : SHARE_IF_PROOF_IS_FAR;
  }
}
