package dev.clew.format.picture;

import dev.clew.format.picture.Screen.Ink;
import dev.clew.puzzle.Scene;
import dev.clew.puzzle.UserText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;

/** A board move by move: side by side where it has rows, and a line a move where it is a graph. */
final class TerminalBoard {
  private static final int MOST_MOVES = 120;
  private static final int GAP = 3;

  /** The label on each place, or an empty string, and the place that was just moved to. */
  private record Frame(int number, List<String> labels, int movedTo) {}

  private final Scene.Board board;
  private final Screen screen;

  TerminalBoard(Scene.Board board, Screen screen) {
    this.board = board;
    this.screen = screen;
  }

  String draw() {
    List<Frame> frames = frames();
    StringBuilder text = new StringBuilder();
    if (board.cols() == 0) {
      frames.forEach(frame -> text.append(screen.fit(asLine(frame))).append('\n'));
    } else {
      drawSideBySide(frames, text);
    }
    int hidden = board.steps().size() - MOST_MOVES;
    return hidden > 0 ? text + "… and " + hidden + " more moves\n" : text.toString();
  }

  private List<Frame> frames() {
    String[] labels = new String[board.places().size()];
    Arrays.fill(labels, "");
    board.pieces().forEach(piece -> labels[piece.place()] = shown(piece.label()));
    List<Frame> frames = new ArrayList<>(List.of(new Frame(0, List.of(labels), -1)));
    for (Scene.Step step : board.steps().subList(0, Math.min(MOST_MOVES, board.steps().size()))) {
      labels[step.to()] = labels[step.from()];
      labels[step.from()] = "";
      frames.add(new Frame(frames.size(), List.of(labels), step.to()));
    }
    return frames;
  }

  private String asLine(Frame frame) {
    StringJoiner line = new StringJoiner("  ", "%5s  ".formatted(captionOf(frame)), "");
    for (int place = 0; place < frame.labels().size(); place++) {
      if (!frame.labels().get(place).isEmpty()) {
        String mark = place == frame.movedTo() ? "→" : "";
        line.add(mark + shown(board.places().get(place)) + ":" + frame.labels().get(place));
      }
    }
    return line.toString();
  }

  private void drawSideBySide(List<Frame> frames, StringBuilder text) {
    int cell = 1 + frames.get(0).labels().stream().mapToInt(String::length).max().orElseThrow();
    int width = Math.max(board.cols() * cell, "start".length()) + GAP;
    int abreast = Math.max(1, screen.columns() / width);
    for (int first = 0; first < frames.size(); first += abreast) {
      List<Frame> band = frames.subList(first, Math.min(frames.size(), first + abreast));
      for (Frame frame : band) {
        text.append(screen.paint(pad(" " + captionOf(frame), width), Ink.FAINT));
      }
      for (int rowStart = 0; rowStart < board.places().size(); rowStart += board.cols()) {
        text.append('\n');
        for (Frame frame : band) {
          for (int place = rowStart; place < rowStart + board.cols(); place++) {
            String label = frame.labels().get(place).isEmpty() ? "·" : frame.labels().get(place);
            text.append(" ".repeat(cell - label.length()));
            text.append(screen.paint(label, place == frame.movedTo() ? Ink.GREEN : Ink.PLAIN));
          }
          text.append(" ".repeat(width - board.cols() * cell));
        }
      }
      text.append('\n');
    }
  }

  private static String captionOf(Frame frame) {
    return frame.number() == 0 ? "start" : Integer.toString(frame.number());
  }

  private static String pad(String text, int width) {
    return text + " ".repeat(width - text.length());
  }

  private static String shown(String text) {
    return UserText.visible(UserText.shorten(text));
  }
}
