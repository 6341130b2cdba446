package dev.clew.format.picture;

import dev.clew.format.picture.Screen.Ink;
import dev.clew.puzzle.Scene;
import java.util.List;

/** A maze and its path in characters. One too large for the window is shrunk to shades of grey. */
final class TerminalWalk {
  private static final String ARROWS = "↖↑↗←•→↙↓↘";
  private static final String SHADES = " ░▒▓█";
  private static final int LINES_FOR_SUMMARY = 4;

  private final Scene.Walk walk;
  private final Screen screen;

  /** The cells in one block of the picture, down and across. */
  private final int down;

  private final int across;

  TerminalWalk(Scene.Walk walk, Screen screen) {
    this.walk = walk;
    this.screen = screen;
    this.down = ceilDiv(walk.rows(), Math.max(1, screen.rows() - LINES_FOR_SUMMARY));
    // A character is about twice as tall as it is wide.
    this.across = Math.max(ceilDiv(walk.cols(), screen.columns()), down / 2);
  }

  String draw() {
    char[][] marks = new char[ceilDiv(walk.rows(), down)][ceilDiv(walk.cols(), across)];
    List<Scene.Cell> path = walk.path();
    for (int step = 1; step < path.size(); step++) {
      mark(marks, path.get(step - 1), arrow(path.get(step - 1), path.get(step)));
    }
    mark(marks, walk.goals().get(0), 'G');
    mark(marks, path.get(0), 'S');
    int width = down == 1 && 2 * walk.cols() <= screen.columns() ? 2 : 1;
    StringBuilder text = new StringBuilder();
    for (int row = 0; row < marks.length; row++) {
      for (int col = 0; col < marks[row].length; col++) {
        char mark = marks[row][col];
        Ink ink = Character.isLetter(mark) ? Ink.YELLOW : Ink.GREEN;
        text.append(
            mark == 0 ? ground(row, col, width) : screen.paint(mark + " ".repeat(width - 1), ink));
      }
      text.append('\n');
    }
    return text.toString();
  }

  private void mark(char[][] marks, Scene.Cell cell, char mark) {
    marks[cell.row() / down][cell.col() / across] = mark;
  }

  private char arrow(Scene.Cell from, Scene.Cell to) {
    boolean shrunk = down > 1 || across > 1;
    return shrunk ? '•' : ARROWS.charAt(3 * (to.row() - from.row()) + to.col() - from.col() + 4);
  }

  private String ground(int blockRow, int blockCol, int width) {
    int cells = 0;
    int walls = 0;
    int costly = 0;
    for (int row = blockRow * down; row < Math.min(walk.rows(), (blockRow + 1) * down); row++) {
      int end = Math.min(walk.cols(), (blockCol + 1) * across);
      for (int col = blockCol * across; col < end; col++) {
        int cost = walk.costAt().applyAsInt(row, col);
        cells++;
        walls += cost == 0 ? 1 : 0;
        costly += cost > 1 ? 1 : 0;
      }
    }
    if (2 * costly > cells) {
      return screen.paint("~".repeat(width), Ink.CYAN);
    }
    int shade = Math.round((SHADES.length() - 1f) * walls / cells);
    return shade == 0 && cells == 1
        ? screen.paint("·" + " ".repeat(width - 1), Ink.FAINT)
        : SHADES.substring(shade, shade + 1).repeat(width);
  }

  private static int ceilDiv(int amount, int part) {
    return (amount + part - 1) / part;
  }
}
