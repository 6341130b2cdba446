package dev.clew.format.picture.svg;

import dev.clew.puzzle.Scene;
import java.util.Arrays;

/** Where a board's places are drawn, from (0, 0) on, with neighbours about a unit apart. */
final class BoardLayout {
  private static final double LINK_LENGTH = 1.7;
  private static final int ROUNDS = 200;

  private final double[] xs;
  private final double[] ys;

  private BoardLayout(int places) {
    xs = new double[places];
    ys = new double[places];
  }

  static BoardLayout of(Scene.Board board) {
    BoardLayout layout = new BoardLayout(board.places().size());
    if (board.cols() > 0) {
      Arrays.setAll(layout.xs, place -> place % board.cols());
      Arrays.setAll(layout.ys, place -> Math.floorDiv(place, board.cols()));
    } else if (board.places().size() > 1) {
      layout.spread(linksApart(board));
    }
    return layout;
  }

  /** Stress majorization: each place keeps moving to where its distances best match the graph's. */
  private void spread(int[][] apart) {
    // A sunflower's spiral: no two places coincide, and no symmetry keeps them from untangling.
    Arrays.setAll(xs, place -> Math.sqrt(place + 1) * Math.cos(2.4 * place));
    Arrays.setAll(ys, place -> Math.sqrt(place + 1) * Math.sin(2.4 * place));
    for (int round = 0; round < ROUNDS; round++) {
      for (int place = 0; place < xs.length; place++) {
        settle(place, apart[place]);
      }
    }
    // A dense graph crowds together, so it is given the area that its places need.
    double scale = Math.max(1, Math.sqrt(2.0 * xs.length) / Math.max(span(xs), span(ys)));
    for (double[] axis : new double[][] {xs, ys}) {
      double least = Arrays.stream(axis).min().orElseThrow();
      Arrays.setAll(axis, place -> (axis[place] - least) * scale);
    }
  }

  private void settle(int place, int[] apart) {
    double x = 0;
    double y = 0;
    double weights = 0;
    for (int other = 0; other < xs.length; other++) {
      if (other != place) {
        double dx = xs[place] - xs[other];
        double dy = ys[place] - ys[other];
        double stretch = LINK_LENGTH * apart[other] / Math.max(1e-6, Math.sqrt(dx * dx + dy * dy));
        double weight = 1.0 / (apart[other] * apart[other]);
        x += weight * (xs[other] + stretch * dx);
        y += weight * (ys[other] + stretch * dy);
        weights += weight;
      }
    }
    xs[place] = x / weights;
    ys[place] = y / weights;
  }

  /** Floyd and Warshall's distances. Places that no path joins are put a moderate way apart. */
  private static int[][] linksApart(Scene.Board board) {
    int places = board.places().size();
    int[][] apart = new int[places][places];
    Arrays.stream(apart).forEach(row -> Arrays.fill(row, places));
    for (Scene.Arc link : board.links()) {
      apart[link.from()][link.to()] = 1;
      apart[link.to()][link.from()] = 1;
    }
    for (int via = 0; via < places; via++) {
      for (int[] row : apart) {
        for (int to = 0; to < places; to++) {
          row[to] = Math.min(row[to], row[via] + apart[via][to]);
        }
      }
    }
    for (int[] row : apart) {
      Arrays.setAll(row, to -> row[to] == places ? 1 + (int) Math.sqrt(places) : row[to]);
    }
    return apart;
  }

  private static double span(double[] axis) {
    return Arrays.stream(axis).max().orElse(0) - Arrays.stream(axis).min().orElse(0);
  }

  double x(int place) {
    return xs[place];
  }

  double y(int place) {
    return ys[place];
  }

  double width() {
    return span(xs);
  }

  double height() {
    return span(ys);
  }
}
