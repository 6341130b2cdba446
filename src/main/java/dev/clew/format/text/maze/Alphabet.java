package dev.clew.format.text.maze;

import dev.clew.format.text.source.Line;
import java.util.List;

/**
 * The characters that occur in some lines. Most checks of a drawing look for a character that it
 * does not have, and asking here spares each of them a pass over millions of cells.
 */
final class Alphabet {
  private final boolean[] occurs = new boolean[Character.MAX_VALUE + 1];

  Alphabet(List<Line> lines) {
    for (Line line : lines) {
      add(line.raw());
    }
  }

  private void add(String text) {
    for (int at = 0; at < text.length(); at++) {
      occurs[text.charAt(at)] = true;
    }
  }

  boolean has(int character) {
    return occurs[character];
  }
}
