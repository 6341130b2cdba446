package dev.clew.format.picture.svg;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** The pictures' colours. */
final class Palette {
  static final String INK = "#25303b";
  static final String PAPER = "#faf7f0";
  static final String FAINT = "#b9b2a3";
  static final String SOLUTION = "#d6402b";
  static final String PLAYED = "#7a4fb0";
  static final String GOAL = "#1f8a4c";
  static final String WATER = "#2f7fb5";
  static final String WOOD = "#f2b950";

  private static final List<String> NAMES =
      List.of("yellow", "blue", "red", "green", "purple", "black", "white");
  private static final List<String> COLOURS =
      List.of(WOOD, "#7cb8e4", "#ec8b7c", "#8fcf9b", "#c3a1e0", "#8d949c", "#ffffff");

  private Palette() {}

  /** A colour for each name. What is called red is red, and the others share the rest. */
  static Map<String, String> coloursOf(Stream<String> names) {
    Map<String, String> colours = new HashMap<>();
    List<String> others = new ArrayList<>();
    for (String name : names.distinct().sorted().toList()) {
      int named = NAMES.indexOf(name.toLowerCase(Locale.ROOT));
      if (named >= 0) {
        colours.put(name, COLOURS.get(named));
      } else {
        others.add(name);
      }
    }
    List<String> free = COLOURS.stream().filter(colour -> !colours.containsValue(colour)).toList();
    List<String> rest = free.isEmpty() ? COLOURS : free;
    for (int at = 0; at < others.size(); at++) {
      colours.put(others.get(at), rest.get(at % rest.size()));
    }
    return colours;
  }
}
