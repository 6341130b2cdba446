package dev.clew.cli.command.generate;

import dev.clew.puzzle.UserText;
import java.math.BigDecimal;
import java.math.RoundingMode;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/**
 * The pars of a series: {@code 12}, a cost such as {@code 7.83}, or a range such as {@code 10-20}.
 */
record ParRange(BigDecimal first, BigDecimal last) {
  static final class RangeConverter implements ITypeConverter<ParRange> {
    @Override
    public ParRange convert(String text) {
      if (!text.matches("[0-9]{1,15}(\\.[0-9]{1,17}|-[0-9]{1,15})?")) {
        throw new TypeConversionException(
            "must be a number such as 12, or a range such as 10-20, not " + UserText.quote(text));
      }
      int dash = text.indexOf('-');
      BigDecimal last = new BigDecimal(text.substring(dash + 1));
      return new ParRange(dash < 0 ? last : new BigDecimal(text.substring(0, dash)), last);
    }
  }

  /** The par of puzzle {@code number}, from 1, as a request holds it. A range is spread evenly. */
  Number at(int number, int count) {
    BigDecimal rise = last.subtract(first).multiply(BigDecimal.valueOf(number - 1));
    BigDecimal steps = BigDecimal.valueOf(Math.max(1, count - 1));
    BigDecimal par = first.add(rise.divide(steps, 0, RoundingMode.HALF_UP));
    if (par.compareTo(BigDecimal.valueOf(par.intValue())) == 0) {
      return par.intValue();
    }
    return par;
  }
}
