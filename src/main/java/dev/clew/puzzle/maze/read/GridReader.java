package dev.clew.puzzle.maze.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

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

  /** The index, among the legend's floors, of the one that a scan looks for first. */
  private int likeliestFloor;

  /** The one wall that a scan accepts: the last that was seen. */
  private int wall;

  GridReader(Field puzzle, Legend legend, MarkedCells marks) {
    this.puzzle = puzzle;
    this.grid = puzzle.get("grid");
    this.legend = legend;
    this.marks = marks;
    this.cells = new OpenCells(grid.size(), widthOf(grid, legend.form));
    this.packer = new RowPacker(cells, legend.costs);
    this.scannable =
        legend.form == GridRow.Form.TEXT
            && cells.cols >= Long.BYTES
            && RowPacker.canMatch(legend.floors)
            && (!legend.isStrict || legend.walls.length > 0)
            && RowPacker.canMatch(legend.isStrict ? legend.walls : legend.ends);
    this.wall = legend.walls.length > 0 ? legend.walls[0] : 0;
  }

  /** The form of the first row, once the grid is known to have a fitting number of them. */
  static GridRow.Form formOf(Field grid) {
    if (!grid.isList() || grid.size() == 0 || grid.size() > Grid.MAX_SIDE) {
      throw grid.expected("an array of 1 to " + Grid.MAX_SIDE + " rows");
    }
    return GridRow.Form.of(grid.get(0));
  }

  private static int widthOf(Field grid, GridRow.Form form) {
    int width = GridRow.read(grid, 0, form).length();
    if (width == 0 || width > Grid.MAX_SIDE) {
      throw grid.get(0).invalid("has " + width + " cells; a row must have 1 to " + Grid.MAX_SIDE);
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
    GridRow values = GridRow.read(grid, row, legend.form);
    if (values.length() != cells.cols) {
      throw grid.get(row)
          .invalid(
              "has %d cells, but the first row has %d; rows must be of equal length"
                  .formatted(values.length(), cells.cols));
    }
    if (!scannable || !scan(row, values)) {
      legend.checkSpellings(grid.get(row), values);
      packer.pack(row, values);
      if (legend.isStrict || legend.ends.length > 0) {
        checkAndNoteMarks(row, values);
      }
    }
    return values;
  }

  /** The fast way. False for a row that may hold a mark or an unknown character. */
  private boolean scan(int row, GridRow values) {
    if (values instanceof GridRow.Text text) {
      return scan(row, text.text().getBytes(ISO_8859_1), 0);
    }
    return values instanceof GridRow.Ascii ascii && scan(row, ascii.bytes(), ascii.from());
  }

  private boolean scan(int row, byte[] text, int from) {
    int[] floors = legend.floors;
    if (legend.isStrict) {
      // Most drawings use one of the floors, so the one that ended the last row's scan comes first.
      for (int tried = 0; tried < floors.length; tried++) {
        if (packer.openAndCheck(row, text, from, floors[likeliestFloor], wall)) {
          return true;
        }
        likeliestFloor = (likeliestFloor + 1) % floors.length;
      }
      return false;
    }
    for (int floor : floors) {
      packer.open(row, text, from, floor);
    }
    for (int mark : legend.ends) {
      if (packer.open(row, text, from, mark)) {
        return false;
      }
    }
    return true;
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
      } else if (role != null && role.type() == CellRole.Type.WALL) {
        wall = value;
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
