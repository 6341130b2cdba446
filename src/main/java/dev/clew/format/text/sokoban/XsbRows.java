package dev.clew.format.text.sokoban;

import dev.clew.format.Entry;
import dev.clew.format.text.source.Line;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A level's rows, in XSB or in the shorter forms that SOK files allow. */
final class XsbRows {
  private static final Pattern PLAIN = Pattern.compile("[-_ ]*+[#@+$*.][-_ #@+$*.]*+");
  private static final Pattern SHORT = Pattern.compile("[-_ \\d(]*+[#*B][-_ #@+$*.pPbB\\d()|]*+");

  /** A count and what it repeats: {@code 3#} is {@code ###}, and {@code 2(#-)} is {@code #-#-}. */
  private static final Pattern RUN =
      Pattern.compile("(\\d{1,4}+)(?:([^\\d()])|\\(([^\\d()]*+)\\))");

  /** Well past the largest level, so that the level's own limit is the one that users meet. */
  private static final int MOST_CELLS = 10_000;

  private XsbRows() {}

  /** A line between walls is a row even with a wrong character in it, which is then reported. */
  static boolean isRow(String text) {
    String bare = text.strip();
    return PLAIN.matcher(text).matches()
        || (bare.contains("#") && SHORT.matcher(text).matches())
        || (bare.startsWith("#") && bare.endsWith("#"));
  }

  static Entry level(int line, List<String> written) {
    String text = String.join("|", written);
    for (Matcher run = RUN.matcher(text);
        text.length() <= MOST_CELLS && run.find();
        run = RUN.matcher(text)) {
      String unit = Objects.requireNonNullElse(run.group(2), run.group(3));
      int times =
          Math.min(Integer.parseInt(run.group(1)), 1 + MOST_CELLS / (unit.length() + 1) * 2);
      text = text.substring(0, run.start()) + unit.repeat(times) + text.substring(run.end());
    }
    if (text.length() > MOST_CELLS) {
      return Entry.rejected(line, new Line(line, "").invalid("this level is far too large"));
    }
    String xsb = text.replace('p', '@').replace('P', '+').replace('b', '$').replace('B', '*');
    return Entry.of(
        line, xsb.length(), Map.of("type", "sokoban", "grid", List.of(xsb.split("\\|"))));
  }
}
