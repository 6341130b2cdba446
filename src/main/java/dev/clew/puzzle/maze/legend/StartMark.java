package dev.clew.puzzle.maze.legend;

import dev.clew.puzzle.Field;
import dev.clew.puzzle.Scene.Cell;
import dev.clew.puzzle.maze.grid.GridRow;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Writes another start into a request's maze, in the way that the request gave its own. */
public final class StartMark {
  private final Field grid;
  private final Legend legend;

  private StartMark(Field template) {
    grid = template.get("grid");
    legend = Legend.read(template, GridRow.Form.of(grid.get(0)));
  }

  /**
   * The start's mark changes places with the new cell, if that is plain floor of the same cost.
   * Otherwise the grid stays as it is, and {@code start} names the cell.
   */
  public static Map<String, Object> moveTo(Cell start, Field template) {
    if (!template.get("start").isPresent()) {
      StartMark reader = new StartMark(template);
      Cell mark = reader.find();
      if (mark.equals(start) || reader.maySwap(mark, start)) {
        return template.with("grid", reader.swapped(mark, start));
      }
    }
    return template.with("start", fieldOf(start));
  }

  /** A cell as requests write it. */
  public static Map<String, Object> fieldOf(Cell cell) {
    Map<String, Object> field = new LinkedHashMap<>();
    field.put("row", cell.row());
    field.put("col", cell.col());
    return field;
  }

  private Cell find() {
    for (int row = 0; ; row++) {
      GridRow cells = GridRow.read(grid, row, legend.form);
      for (int col = 0; col < cells.length(); col++) {
        if (CellRole.START.equals(legend.roleOf(cells.valueAt(col)))) {
          return new Cell(row, col);
        }
      }
    }
  }

  private boolean maySwap(Cell mark, Cell start) {
    return CellRole.FLOOR.equals(legend.roleOf(valueAt(start)))
        && legend.costs.costOf(valueAt(start)) == legend.costs.costOf(valueAt(mark));
  }

  private int valueAt(Cell cell) {
    return GridRow.read(grid, cell.row(), legend.form).valueAt(cell.col());
  }

  private List<Object> swapped(Cell one, Cell other) {
    List<Object> rows = new ArrayList<>();
    grid.items().forEach(row -> rows.add(row.value()));
    copy(one, other, rows);
    copy(other, one, rows);
    return rows;
  }

  private void copy(Cell from, Cell to, List<Object> rows) {
    if (rows.get(to.row()) instanceof String text) {
      int[] points = text.codePoints().toArray();
      points[to.col()] = valueAt(from);
      rows.set(to.row(), new String(points, 0, points.length));
    } else {
      List<Object> cells = new ArrayList<>();
      Field.named("row", rows.get(to.row())).items().forEach(cell -> cells.add(cell.value()));
      cells.set(to.col(), grid.get(from.row()).get(from.col()).value());
      rows.set(to.row(), cells);
    }
  }
}
