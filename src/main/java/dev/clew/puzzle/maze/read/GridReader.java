package dev.clew.puzzle.maze.read;

import dev.clew.puzzle.Field;
import dev.clew.puzzle.InvalidInput;
import dev.clew.puzzle.Scene.Cell;
import dev.clew.puzzle.UserText;
import dev.clew.puzzle.maze.grid.Grid;
import dev.clew.puzzle.maze.grid.GridRow;
import dev.clew.puzzle.maze.grid.OpenCells;
import dev.clew.puzzle.maze.grid.RowPacker;
import dev.clew.puzzle.maze.legend.CellRole;
import dev.clew.puzzle.maze.legend.Legend;
import dev.clew.search.budget.Budget;

/** Checks the rows of a {@code grid} against its legend, and notes the marks in them. */
final class GridReader {
  /** A few milliseconds' worth at most. A grid no larger is checked whole, whatever its limits. */
  private static final int CELLS_READ_AT_ONCE = 512 * 512;

  private final Field puzzle;
  private final Field grid;
  private final Legend legend;
  private final MarkedCells marks;
  private final OpenCells cells;
  private final RowPacker packer;

  /** False where rows cannot be scanned, or are too short to gain by it. */
  private final boolean scannable;

  GridReader(Field puzzle, Legend legend, MarkedCells marks) {
    this.puzzle = puzzle;
    this.grid = puzzle.get("grid");
    this.legend = legend;
    this.marks = marks;
    this.cells = new OpenCells(grid.size(), widthOf(grid.get(0), legend.form));
    this.packer = new RowPacker(cells, legend.costs);
    this.scannable =
        legend.form == GridRow.Form.TEXT
            && cells.cols >= Long.BYTES
            && RowPacker.canMatch(legend.floors)
            && (!legend.isStrict || RowPacker.canMatch(legend.walls));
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

  Grid read(boolean diagonal, boolean hasCosts, Budget budget) {
    int rowsAtOnce = CELLS_READ_AT_ONCE / cells.cols;
    GridRow[] rows = new GridRow[cells.rows];
    for (int row = 0; row < rows.length; row++) {
      if (row > 0 && row % rowsAtOnce == 0) {
        budget.check();
      }
      rows[row] = read(row);
    }
    return new Grid(cells, legend.costs, rows, diagonal, hasCosts);
  }

  private GridRow read(int row) {
    GridRow values = GridRow.read(grid.get(row), legend.form);
    if (values.length() != cells.cols) {
      throw grid.get(row)
          .invalid(
              "has %d cells, but the first row has %d; rows must be of equal length"
                  .formatted(values.length(), cells.cols));
    }
    if (!scannable || !(values instanceof GridRow.Text text) || !scan(row, text.text())) {
      legend.checkSpellings(grid.get(row), values);
      packer.pack(row, values);
      if (legend.isStrict || legend.ends.length > 0) {
        checkAndNoteMarks(row, values);
      }
    }
    return values;
  }

  /** The fast way. False for a row that may hold a mark or an unknown character. */
  private boolean scan(int row, String characters) {
    byte[] text = packer.encode(characters);
    // Descending, so that a row of dots needs no pass for spaces.
    for (int floor = legend.floors.length - 1; floor >= 0; floor--) {
      packer.packText(row, text, legend.floors[floor]);
      for (int wall = 0; legend.isStrict && wall < legend.walls.length; wall++) {
        if (packer.isRestAll(row, text, legend.walls[wall])) {
          return true;
        }
      }
    }
    boolean done = !legend.isStrict;
    for (int mark : legend.ends) {
      done = done && characters.indexOf(mark) < 0;
    }
    return done;
  }

  private void checkAndNoteMarks(int row, GridRow values) {
    for (int col = 0; col < cells.cols; col++) {
      int value = values.valueAt(col);
      CellRole role = legend.roleOf(value);
      if (role == null && legend.isStrict) {
        throw legend.form == GridRow.Form.TEXT
            ? unknownCharacter(row, col, value)
            : unknownNumber(row, col);
      }
      if (role != null && role.isEnd()) {
        marks.note(role, value, row, col);
      }
    }
  }

  private InvalidInput unknownCharacter(int row, int col, int character) {
    return grid.get(row)
        .invalid(
            ("unknown character %s at col %d; use # for a wall, . or a space for an open cell, S"
                    + " or A for the start and G, B or E for the goal, or give it a role in"
                    + " \"legend\", such as wall, floor, coin, key:red or door:red")
                .formatted(UserText.quote(Character.toString(character)), col));
  }

  /** Libraries disagree on whether 0 is a wall, so nothing is guessed. */
  private InvalidInput unknownNumber(int row, int col) {
    return puzzle
        .get("open")
        .invalid(
            ("missing; it must be an array of the numbers that can be stood on, such as [0], unless"
                    + " \"legend\" and \"costs\" name every number, and they lack the %s at %s")
                .formatted(grid.get(row).get(col).value(), Grid.describe(new Cell(row, col))));
  }
}
