package dev.clew.format.picture.terminal;

import dev.clew.format.picture.terminal.Screen.Ink;
import dev.clew.puzzle.Scene;
import dev.clew.puzzle.Scene.Body;
import dev.clew.puzzle.Scene.BodyType;
import dev.clew.puzzle.Scene.Cell;
import dev.clew.puzzle.Scene.Shift;
import dev.clew.puzzle.UserText;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Blocks after each move, or Sokoban after each run of pushes, in the characters of XSB. */
final class TerminalSliding {
  private final Scene.Sliding scene;
  private final Screen screen;
  private final int cellWidth;
  private final boolean hasPlayer;
  private final Set<Cell> targets = new HashSet<>();

  /** How far each body has gone, down and right, in the moves made so far. */
  private final int[][] gone;

  private int made;

  TerminalSliding(Scene.Sliding scene, Screen screen) {
    this.scene = scene;
    this.screen = screen;
    cellWidth = 2 * scene.cols() <= screen.columns() ? 2 : 1;
    hasPlayer = scene.bodies().stream().anyMatch(body -> body.type() == BodyType.PLAYER);
    scene.targets().forEach(target -> targets.addAll(target.cells()));
    gone = new int[scene.bodies().size()][2];
  }

  String draw(int played) {
    int all = scene.moves().size();
    List<Integer> worthShowing =
        IntStream.rangeClosed(0, all)
            .filter(moves -> moves == 0 || moves == played || moves == all || endsARun(moves - 1))
            .boxed()
            .toList();
    return new Filmstrip(screen, scene.cols() * cellWidth, scene.rows(), played)
        .draw(worthShowing, this::rowsAfter);
  }

  /**
   * Whether a frame follows this move. In Sokoban, only the last push of a straight run has one.
   */
  private boolean endsARun(int move) {
    List<Shift> shifts = scene.moves().get(move);
    return !hasPlayer || (shifts.size() > 1 && !shifts.equals(scene.moves().get(move + 1)));
  }

  private List<String> rowsAfter(int moves) {
    Set<Integer> justMoved = new HashSet<>();
    for (; made < moves; made++) {
      justMoved.clear();
      for (Shift shift : scene.moves().get(made)) {
        gone[shift.body()][0] += shift.down();
        gone[shift.body()][1] += shift.right();
        justMoved.add(shift.body());
      }
    }
    String[][] cells = new String[scene.rows()][scene.cols()];
    for (int row = 0; row < scene.rows(); row++) {
      for (int col = 0; col < scene.cols(); col++) {
        cells[row][col] = ground(new Cell(row, col));
      }
    }
    for (int index = 0; index < gone.length; index++) {
      Body body = scene.bodies().get(index);
      for (Cell home : body.cells()) {
        Cell at = new Cell(home.row() + gone[index][0], home.col() + gone[index][1]);
        cells[at.row()][at.col()] =
            cell(symbolOf(body, at), justMoved.contains(index) ? Ink.GREEN : inkOf(body));
      }
    }
    return Arrays.stream(cells).map(row -> String.join("", row)).toList();
  }

  private String ground(Cell at) {
    if (scene.floorAt().applyAsInt(at.row(), at.col()) == 0) {
      return "█".repeat(cellWidth);
    }
    if (targets.contains(at)) {
      return cell(hasPlayer ? "." : "×", Ink.YELLOW);
    }
    return hasPlayer ? cell(" ", Ink.PLAIN) : cell("·", Ink.FAINT);
  }

  private String symbolOf(Body body, Cell at) {
    return switch (body.type()) {
      case BLOCK -> UserText.visible(body.label());
      case BOX -> targets.contains(at) ? "*" : "$";
      case PLAYER -> targets.contains(at) ? "+" : "@";
    };
  }

  private Ink inkOf(Body body) {
    boolean hasGoal = scene.targets().stream().anyMatch(goal -> goal.label().equals(body.label()));
    return !hasPlayer && hasGoal ? Ink.RED : Ink.PLAIN;
  }

  private String cell(String symbol, Ink ink) {
    return screen.paint(symbol, ink) + " ".repeat(cellWidth - 1);
  }
}
