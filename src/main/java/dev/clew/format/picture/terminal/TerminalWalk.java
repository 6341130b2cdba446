package dev.clew.format.picture.terminal;

import dev.clew.format.picture.Picture;
import dev.clew.format.picture.terminal.Screen.Ink;
import dev.clew.puzzle.Scene;
import dev.clew.puzzle.Scene.Cell;
import dev.clew.puzzle.Scene.Feature;
import dev.clew.puzzle.Scene.Role;
import dev.clew.puzzle.UserText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.IntBinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A maze and its path in characters. One too large for the window is shrunk to shades of grey. */
final class TerminalWalk {
  private static final String ARROWS = "↖↑↗←•→↙↓↘";
  private static final String PLAYED_ARROWS = "⇖⇑⇗⇐∘⇒⇙⇓⇘";
  private static final String SHADES = " ░▒▓█";
  private static final int LINES_FOR_SUMMARY = 4;

  private record Mark(String symbol, Ink ink) {}

  private final Scene.Walk walk;
  private final Picture picture;
  private final Screen screen;

  /** The cells in one block of the picture, down and across. */
  private final int down;

  private final int across;

  /** The characters across one block. */
  private final int width;

  private final @Nullable Mark[][] marks;
  private final Set<String> legend = new LinkedHashSet<>();

  TerminalWalk(Scene.Walk walk, Picture picture, Screen screen) {
    this.walk = walk;
    this.picture = picture;
    this.screen = screen;
    down = ceilDiv(walk.rows(), Math.max(1, screen.rows() - LINES_FOR_SUMMARY));
    // A character is about twice as tall as it is wide.
    across = Math.max(ceilDiv(walk.cols(), screen.columns()), down / 2);
    width = down == 1 && 2 * walk.cols() <= screen.columns() ? 2 : 1;
    marks = new Mark[ceilDiv(walk.rows(), down)][ceilDiv(walk.cols(), across)];
  }

  String draw() {
    placeMarks();
    int inside = width * marks[0].length;
    boolean framed = !isShrunk() && inside + 2 <= screen.columns() && isOpenAtAnEdge();
    String side = framed ? screen.paint("│", Ink.FAINT) : "";
    StringBuilder text = new StringBuilder(framed ? rule("┌", inside, "┐") : "");
    for (int row = 0; row < marks.length; row++) {
      text.append(side);
      for (int col = 0; col < marks[row].length; col++) {
        Mark mark = marks[row][col];
        text.append(mark == null ? ground(row, col) : padded(mark.symbol(), mark.ink()));
      }
      text.append(side).append('\n');
    }
    text.append(framed ? rule("└", inside, "┘") : "");
    return text + legendLines();
  }

  private String legendLines() {
    List<String> lines = new ArrayList<>();
    for (String item : legend) {
      int last = lines.size() - 1;
      if (last >= 0 && lines.get(last).length() + 2 + item.length() <= screen.columns()) {
        lines.set(last, lines.get(last) + "  " + item);
      } else {
        lines.add(item);
      }
    }
    return lines.stream()
        .map(line -> screen.paint(screen.fit(line), Ink.FAINT) + "\n")
        .collect(Collectors.joining());
  }

  /** Later marks cover earlier ones. */
  private void placeMarks() {
    picture.explored().forEach(cell -> mark(cell, "+", Ink.CYAN, "explored"));
    placeFeatures(true);
    List<Cell> path = walk.path();
    for (int step = 0; step + 1 < path.size(); step++) {
      boolean played = step < picture.played();
      String arrow = arrow(path.get(step), path.get(step + 1), played ? PLAYED_ARROWS : ARROWS);
      mark(path.get(step), arrow, played ? Ink.RED : Ink.GREEN, null);
    }
    placeFeatures(false);
    walk.goals().forEach(goal -> mark(goal, "G", Ink.YELLOW, null));
    mark(path.get(0), "S", Ink.YELLOW, null);
    if (picture.played() > 0) {
      legend.add((isShrunk() ? "∘" : "⇒") + " played");
      mark(path.get(picture.played()), "@", Ink.YELLOW, "player");
    }
  }

  private void placeFeatures(boolean underPath) {
    Map<String, Integer> numbers = new HashMap<>();
    for (Feature feature : walk.features()) {
      Role role = feature.role();
      if (underPath != role.isGround()) {
        continue;
      }
      String symbol = symbolOf(feature);
      String meaning = role.name().toLowerCase(Locale.ROOT).replace('_', '-');
      if (!underPath && !feature.name().isEmpty() && width == 2) {
        int number = numbers.computeIfAbsent(feature.name(), name -> numbers.size() + 1);
        if (number < 10) {
          symbol += number;
          meaning += ":" + UserText.shorten(feature.name());
        }
      }
      mark(feature.cell(), symbol, underPath ? Ink.CYAN : Ink.BOLD, meaning);
    }
  }

  private static String symbolOf(Feature feature) {
    return switch (feature.role()) {
      case COIN -> "$";
      case KEY -> "k";
      case DOOR -> "D";
      case LOCK -> "L";
      case ONE_WAY -> String.valueOf("^v<>".charAt("UDLR".indexOf(feature.name())));
      case ICE -> "=";
      case PORTAL -> "O";
    };
  }

  private void mark(Cell cell, String symbol, Ink ink, @Nullable String meaning) {
    marks[cell.row() / down][cell.col() / across] = new Mark(symbol, ink);
    if (meaning != null) {
      legend.add(UserText.visible(symbol + " " + meaning));
    }
  }

  /** The arrows form a 3 × 3 table by direction. Its middle is for a jump, or a shrunk picture. */
  private String arrow(Cell from, Cell to, String arrows) {
    int rows = to.row() - from.row();
    int cols = to.col() - from.col();
    boolean plain = !isShrunk() && Math.abs(rows) <= 1 && Math.abs(cols) <= 1;
    return String.valueOf(arrows.charAt(plain ? 3 * rows + cols + 4 : 4));
  }

  private boolean isShrunk() {
    return down > 1 || across > 1;
  }

  /** A maze with a wall all round has its border already. */
  private boolean isOpenAtAnEdge() {
    IntBinaryOperator cost = walk.costAt();
    return IntStream.range(0, walk.rows())
            .anyMatch(row -> cost.applyAsInt(row, 0) + cost.applyAsInt(row, walk.cols() - 1) > 0)
        || IntStream.range(0, walk.cols())
            .anyMatch(col -> cost.applyAsInt(0, col) + cost.applyAsInt(walk.rows() - 1, col) > 0);
  }

  private String ground(int blockRow, int blockCol) {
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
      return padded("~", Ink.CYAN);
    }
    int shade = Math.round((SHADES.length() - 1f) * walls / cells);
    return shade == 0 && cells == 1
        ? padded("·", Ink.FAINT)
        : SHADES.substring(shade, shade + 1).repeat(width);
  }

  private String padded(String symbol, Ink ink) {
    return screen.paint(symbol, ink) + " ".repeat(width - symbol.length());
  }

  private String rule(String left, int length, String right) {
    return screen.paint(left + "─".repeat(length) + right, Ink.FAINT) + "\n";
  }

  private static int ceilDiv(int amount, int part) {
    return (amount + part - 1) / part;
  }
}
