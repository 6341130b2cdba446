package dev.clew.puzzle.tiles.patterndb;

import dev.clew.puzzle.tiles.board.Shape;
import dev.clew.tables.Table;
import java.util.List;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The recipe for a set of additive pattern databases. The tiles are split into patterns, and an
 * entry tells how many moves of its own tiles one pattern needs, given where the blank is among
 * them. No move is counted twice, so the sum over the patterns is a lower bound.
 *
 * <p>A {@link TableView} fits any goal to one of the tables listed here, so no stream of odd goals
 * can make more of them.
 */
public final class PatternTable implements Table {
  /** Serves every goal of the 15-puzzle, faster than its small table. */
  public static final PatternTable LARGE = new PatternTable("large", ".aaa aaaa bbbb bbbb");

  /** Each is drawn as its goal, row by row: the blank's home, and a letter for each pattern. */
  public static final List<PatternTable> SMALL =
      List.of(
          new PatternTable("corner", ".a aa"),
          new PatternTable("corner", ".a aa aa"),
          new PatternTable("edge", "aa .a aa"),
          new PatternTable("corner", ".a aa aa aa"),
          new PatternTable("edge", "aa .a aa aa"),
          new PatternTable("corner", ".aa aaa aaa"),
          new PatternTable("edge", "a.a aaa aaa"),
          new PatternTable("middle", "aaa a.a aaa"),
          new PatternTable("small", ".a aa bb bb bb"),
          new PatternTable("small", ".a aa aa bb bb bb"),
          new PatternTable("small", ".aa aaa bbb bbb"),
          new PatternTable("small", ".a aa aa aa bb bb bb"),
          new PatternTable("small", ".aa aaa aab bbb bbb"),
          new PatternTable("small", ".c aa aa aa ab bb bb bb"),
          new PatternTable("small", ".aaa aaaa bbbb bbbc"));

  /** An allowance for the small arrays of a {@link PatternBuilder}. */
  private static final long BUILDERS_LISTS_BYTES = 4 << 20;

  public final Shape shape;
  final int blankHome;

  private final String name;

  /** The homes of each pattern's tiles, a bit a cell. */
  private final int[] patterns;

  // Made when first needed. It is immutable, so a race only makes it twice.
  private @Nullable PatternIndex index;

  public PatternTable(String variant, String drawing) {
    int cols = drawing.indexOf(' ');
    String letters = drawing.replace(" ", "");
    shape = Shape.of(letters.length() / cols, cols);
    blankHome = letters.indexOf('.');
    name = "tiles-" + shape + "-" + variant + "-v1";
    patterns = new int[letters.contains("c") ? 3 : letters.contains("b") ? 2 : 1];
    for (int cell = 0; cell < shape.cells; cell++) {
      if (cell != blankHome) {
        patterns[letters.charAt(cell) - 'a'] |= 1 << cell;
      }
    }
  }

  /** The small table for a goal. Null for a line, and above 16 cells. */
  public static @Nullable PatternTable smallFor(Shape shape, int blankHome) {
    Shape upright = shape.upright();
    for (PatternTable table : SMALL) {
      if (table.shape == upright && (!table.isExact() || table.fits(shape, blankHome))) {
        return table;
      }
    }
    return null;
  }

  private boolean fits(Shape other, int otherBlankHome) {
    for (int[] symmetry : other.symmetries()) {
      if (symmetry[otherBlankHome] == blankHome) {
        return true;
      }
    }
    return false;
  }

  /** Whether one pattern holds every tile, so that its entries give the true distances. */
  public boolean isExact() {
    return patterns.length == 1;
  }

  PatternIndex index() {
    PatternIndex known = index;
    if (known == null) {
      known = new PatternIndex(shape, blankHome, patterns);
      index = known;
    }
    return known;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public int words() {
    return index().firstWord(patterns.length);
  }

  @Override
  public long workingBytes() {
    long largest = 0;
    for (int homes : patterns) {
      largest = Math.max(largest, PatternBuilder.words(shape, Integer.bitCount(homes)));
    }
    return largest * Long.BYTES + BUILDERS_LISTS_BYTES;
  }

  @Override
  public void build(long[] into, DoubleConsumer progress) {
    double entries = (double) into.length * Long.SIZE;
    for (int pattern = 0; pattern < patterns.length; pattern++) {
      int at = index().firstWord(pattern);
      new PatternBuilder(shape, Integer.bitCount(patterns[pattern]), into, at)
          .build(
              PatternLayouts.of(shape).numberOf(patterns[pattern], blankHome),
              settled -> progress.accept(((long) at * Long.SIZE + settled) / entries));
    }
    progress.accept(1);
  }
}
