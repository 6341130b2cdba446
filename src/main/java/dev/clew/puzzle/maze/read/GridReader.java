package dev.clew.puzzle.maze.read;

import dev.clew.puzzle.Field;
import dev.clew.puzzle.UserText;
import dev.clew.puzzle.maze.grid.CellCosts;
import dev.clew.puzzle.maze.grid.Grid;
import dev.clew.puzzle.maze.grid.GridRow;
import dev.clew.puzzle.maze.grid.Latin1;
import dev.clew.puzzle.maze.grid.Marks;
import dev.clew.puzzle.maze.grid.OpenCells;
import dev.clew.puzzle.maze.grid.RowPacker;
import dev.clew.search.budget.Budget;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Checks the rows of a {@code grid} against its legend, and notes the marks in a drawn one. */
public final class GridReader {
  private static final int WALL = Marks.WALL.charAt(0);

  /** A few milliseconds' worth at most. A grid no larger is checked whole, whatever its limits. */
  private static final int CELLS_READ_AT_ONCE = 512 * 512;

  final MarkedCells starts = new MarkedCells("start", Marks.START);
  final MarkedCells goals = new MarkedCells("goal", Marks.GOAL);

  private final Field grid;
  private final GridRow.Form form;
  private final CellCosts legend;
  private final boolean drawn;
  private final OpenCells blocks;
  private final RowPacker packer;

  /**
   * The open characters that rows of text are scanned for. MarkedCells are too rare to be worth it.
   */
  private final int[] floors;

  /** Null where rows cannot be scanned, or are too short to gain by it. */
  private final @Nullable Latin1 latin1;

  /** A drawn grid is text with no {@code open}: it has marks, and unknown characters are errors. */
  GridReader(Field grid, GridRow.Form form, CellCosts legend, boolean drawn) {
    this.grid = grid;
    this.form = form;
    this.legend = legend;
    this.drawn = drawn;
    this.blocks = new OpenCells(grid.size(), widthOf(grid.get(0), form));
    this.packer = new RowPacker(blocks, legend);
    this.floors = drawn ? withoutMarks(legend.openValues()) : legend.openValues();
    boolean scannable =
        form == GridRow.Form.TEXT && blocks.cols >= Long.BYTES && RowPacker.canMatch(floors);
    this.latin1 = scannable ? new Latin1(blocks.cols) : null;
  }

  /** The form of the first row, once the grid is known to have a fitting number of them. */
  static GridRow.Form formOf(Field grid) {
    if (!grid.isList() || grid.size() == 0 || grid.size() > Grid.MAX_SIDE) {
      throw grid.expected("an array of 1 to " + Grid.MAX_SIDE + " rows");
    }
    return GridRow.Form.of(grid.get(0));
  }

  private static int widthOf(Field first, GridRow.Form form) {
    int width = GridRow.read(first, form).length();
    if (width == 0 || width > Grid.MAX_SIDE) {
      throw first.invalid("has " + width + " cells; a row must have 1 to " + Grid.MAX_SIDE);
    }
    return width;
  }

  private static int[] withoutMarks(int[] values) {
    int[] floors = new int[values.length];
    int count = 0;
    for (int value : values) {
      if (!isMark(value)) {
        floors[count++] = value;
      }
    }
    return Arrays.copyOf(floors, count);
  }

  private static boolean isMark(int value) {
    return (Marks.START + Marks.GOAL).indexOf(value) >= 0;
  }

  Grid read(boolean diagonal, boolean hasCosts, Budget budget) {
    int rowsAtOnce = CELLS_READ_AT_ONCE / blocks.cols;
    GridRow[] rows = new GridRow[blocks.rows];
    for (int row = 0; row < rows.length; row++) {
      if (row > 0 && row % rowsAtOnce == 0) {
        budget.check();
      }
      rows[row] = read(row);
    }
    return new Grid(blocks, legend, rows, diagonal, hasCosts);
  }

  private GridRow read(int row) {
    GridRow cells = GridRow.read(grid.get(row), form);
    if (cells.length() != blocks.cols) {
      throw grid.get(row)
          .invalid(
              "has %d cells, but the first row has %d; rows must be of equal length"
                  .formatted(cells.length(), blocks.cols));
    }
    boolean scanned =
        latin1 != null
            && cells instanceof GridRow.Text text
            && scan(row, latin1.bytesOf(text.text()));
    if (!scanned) {
      packer.pack(row, cells);
      if (drawn) {
        checkAndNoteMarks(row, cells);
      }
    }
    return cells;
  }

  /** The fast way. False for a row of a drawn grid that holds more than floor and wall. */
  private boolean scan(int row, byte[] text) {
    // Descending, so that a row of dots needs no pass for spaces.
    for (int floor = floors.length - 1; floor >= 0; floor--) {
      packer.packText(row, text, floors[floor]);
      if (drawn && legend.costOf(WALL) == CellCosts.WALL && packer.isRestAll(row, text, WALL)) {
        return true;
      }
    }
    return !drawn;
  }

  private void checkAndNoteMarks(int row, GridRow cells) {
    for (int col = 0; col < blocks.cols; col++) {
      int value = cells.valueAt(col);
      if (value >= 'A' && value <= 'Z') {
        starts.note(value, row, col);
        goals.note(value, row, col);
      }
      if (value != WALL && legend.costOf(value) == CellCosts.WALL) {
        throw grid.get(row)
            .invalid(
                "unknown character "
                    + UserText.quote(Character.toString(value))
                    + " at col "
                    + col
                    + "; use # for a wall, . or a space for an open cell, S or A for the start"
                    + " and G, B or E for the goal, or list your own open cells in \"open\"");
      }
    }
  }
}
