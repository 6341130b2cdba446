package dev.clew.cli.command.generate;

import dev.clew.puzzle.UserText;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Rows by columns, as in {@code 4x5}. One number is a square. */
record BoardSize(int rows, int cols) {
  static final class SizeConverter implements ITypeConverter<BoardSize> {
    @Override
    public BoardSize convert(String text) {
      Matcher sides = Pattern.compile("([1-9][0-9]{0,3})(?:[xX×]([1-9][0-9]{0,3}))?").matcher(text);
      if (!sides.matches()) {
        throw new TypeConversionException(
            "must be rows by columns, such as 4x5, not " + UserText.quote(text));
      }
      int rows = Integer.parseInt(sides.group(1));
      return new BoardSize(rows, sides.group(2) == null ? rows : Integer.parseInt(sides.group(2)));
    }
  }

  int cells() {
    return rows * cols;
  }

  @Override
  public String toString() {
    return rows + "x" + cols;
  }
}
