package dev.clew.cli.output;

import java.util.ArrayList;
import java.util.List;

/** Columns that line up, and are never wrapped or cut, so that they can be searched. */
public final class TextTable {
  private final String alignment;
  private final List<List<String>> rows = new ArrayList<>();

  /** The alignment has a character for each column: {@code <} for left, {@code >} for right. */
  public TextTable(String alignment, String... headings) {
    this.alignment = alignment;
    add(headings);
  }

  public void add(String... cells) {
    rows.add(List.of(cells));
  }

  @Override
  public String toString() {
    int[] widths = new int[alignment.length()];
    for (List<String> row : rows) {
      for (int col = 0; col < widths.length; col++) {
        widths[col] = Math.max(widths[col], row.get(col).length());
      }
    }
    StringBuilder text = new StringBuilder();
    for (List<String> row : rows) {
      StringBuilder line = new StringBuilder();
      for (int col = 0; col < widths.length; col++) {
        String padding = " ".repeat(widths[col] - row.get(col).length());
        line.append(alignment.charAt(col) == '>' ? padding + row.get(col) : row.get(col) + padding);
        line.append("  ");
      }
      text.append(line.toString().stripTrailing()).append('\n');
    }
    return text.toString();
  }
}
