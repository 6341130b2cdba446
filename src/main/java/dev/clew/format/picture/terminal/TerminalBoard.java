package dev.clew.format.picture.terminal;

import dev.clew.format.picture.terminal.Screen.Ink;
import dev.clew.puzzle.Scene;
import dev.clew.puzzle.UserText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/** A board move by move: side by side where it has rows, and a line a move where it is a graph. */
final class TerminalBoard {
  private final Scene.Board board;
  private final Screen screen;

  /** The label on each place, or an empty string, after the moves made so far. */
  private final String[] labels;

  private int made;
  private int movedTo = -1;

  TerminalBoard(Scene.Board board, Screen screen) {
    this.board = board;
    this.screen = screen;
    labels = new String[board.places().size()];
    Arrays.fill(labels, "");
    board.pieces().forEach(piece -> labels[piece.place()] = shown(piece.label()));
  }

  String draw(int played) {
    List<Integer> all = IntStream.rangeClosed(0, board.steps().size()).boxed().toList();
    if (board.cols() == 0) {
      return new Filmstrip(screen, screen.columns(), 1, played).list(all, this::lineAfter);
    }
    int cell = 1 + Math.max(1, Arrays.stream(labels).mapToInt(String::length).max().orElse(0));
    return new Filmstrip(screen, board.cols() * cell, labels.length / board.cols(), played)
        .draw(all, moves -> rowsAfter(moves, cell));
  }

  private void advanceTo(int moves) {
    for (; made < moves; made++) {
      Scene.Arc step = board.steps().get(made);
      labels[step.to()] = labels[step.from()];
      labels[step.from()] = "";
      movedTo = step.to();
    }
  }

  private String lineAfter(int moves) {
    advanceTo(moves);
    StringJoiner line = new StringJoiner("  ");
    for (int place = 0; place < labels.length; place++) {
      if (!labels[place].isEmpty()) {
        String mark = place == movedTo ? "→" : "";
        line.add(mark + shown(board.places().get(place)) + ":" + labels[place]);
      }
    }
    return line.toString();
  }

  private List<String> rowsAfter(int moves, int cell) {
    advanceTo(moves);
    List<String> rows = new ArrayList<>();
    for (int first = 0; first < labels.length; first += board.cols()) {
      StringBuilder row = new StringBuilder();
      for (int place = first; place < first + board.cols(); place++) {
        String label = labels[place].isEmpty() ? "·" : labels[place];
        row.append(" ".repeat(cell - label.length()));
        row.append(screen.paint(label, place == movedTo ? Ink.GREEN : Ink.PLAIN));
      }
      rows.add(row.toString());
    }
    return rows;
  }

  private static String shown(String text) {
    return UserText.visible(UserText.shorten(text));
  }
}
