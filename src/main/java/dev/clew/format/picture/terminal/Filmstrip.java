package dev.clew.format.picture.terminal;

import dev.clew.format.picture.Summary;
import dev.clew.format.picture.terminal.Screen.Ink;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.IntFunction;

/** A solution as a strip of frames, one for each position. A long one is cut to a few screens. */
final class Filmstrip {
  private static final int GAP = 3;
  private static final int MOST_FRAMES = 121;
  private static final int MOST_WINDOWS = 3;

  private final Screen screen;
  private final int width;
  private final int height;
  private final int played;

  /** A frame is this many characters wide and high. The first moves are the player's. */
  Filmstrip(Screen screen, int width, int height, int played) {
    this.screen = screen;
    this.width = width;
    this.height = height;
    this.played = played;
  }

  /**
   * @param worthShowing numbers of moves, ascending from 0 to all of them
   * @param frameAfter the rows after so many moves; it is asked in ascending order
   */
  String draw(List<Integer> worthShowing, IntFunction<List<String>> frameAfter) {
    if (width > screen.columns()) {
      return screen.fit("(The window is too narrow for the picture.)") + "\n";
    }
    int pitch = Math.max(width, " start".length()) + GAP;
    int abreast = Math.max(1, (screen.columns() + GAP) / pitch);
    int bands = Math.max(2, MOST_WINDOWS * screen.rows() / (height + 1));
    List<Integer> shown = choose(worthShowing, Math.min(MOST_FRAMES, abreast * bands));
    StringBuilder text = new StringBuilder();
    for (int first = 0; first < shown.size(); first += abreast) {
      List<Integer> band = shown.subList(first, Math.min(shown.size(), first + abreast));
      StringBuilder captions = new StringBuilder();
      band.forEach(moves -> captions.append(("%-" + pitch + "s").formatted(" " + caption(moves))));
      text.append(screen.paint(captions.toString().stripTrailing(), Ink.FAINT)).append('\n');
      List<List<String>> frames = band.stream().map(frameAfter::apply).toList();
      for (int row = 0; row < height; row++) {
        StringJoiner line = new StringJoiner(" ".repeat(pitch - width));
        for (List<String> frame : frames) {
          line.add(frame.get(row));
        }
        text.append(line.toString().stripTrailing()).append('\n');
      }
    }
    return text + notes(worthShowing.size() - shown.size());
  }

  /** As {@link #draw}, where a frame is one line of any length. */
  String list(List<Integer> worthShowing, IntFunction<String> lineAfter) {
    List<Integer> shown = choose(worthShowing, MOST_FRAMES);
    StringBuilder text = new StringBuilder();
    for (int moves : shown) {
      text.append(screen.fit("%5s  %s".formatted(caption(moves), lineAfter.apply(moves))));
      text.append('\n');
    }
    return text + notes(worthShowing.size() - shown.size());
  }

  /**
   * At most so many frames: the first, the last, and a run that begins a little before the last
   * move played.
   */
  private List<Integer> choose(List<Integer> all, int most) {
    if (all.size() <= most) {
      return all;
    }
    int between = most - 2;
    int from = Math.max(1, Math.min(all.indexOf(played) - between / 3, all.size() - 1 - between));
    List<Integer> chosen = new ArrayList<>(List.of(all.get(0)));
    chosen.addAll(all.subList(from, from + between));
    chosen.add(all.get(all.size() - 1));
    return chosen;
  }

  private String caption(int moves) {
    if (moves == 0) {
      return "start";
    }
    return moves <= played ? "(" + moves + ")" : Integer.toString(moves - played);
  }

  private String notes(int hidden) {
    StringJoiner notes = new StringJoiner(" ");
    if (played > 0) {
      notes.add("Moves in brackets were played.");
    }
    if (hidden > 0) {
      notes.add(Summary.counted(hidden, "position") + " not shown; --svg plays them all.");
    }
    return notes.length() == 0 ? "" : screen.paint(screen.fit(notes.toString()), Ink.FAINT) + "\n";
  }
}
