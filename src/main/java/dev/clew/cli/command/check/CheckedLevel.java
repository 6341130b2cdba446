package dev.clew.cli.command.check;

import dev.clew.solve.result.Part;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What {@code clew check} found out about one level.
 *
 * @param hasOwnId false where the id is only its position, title or file name
 * @param par null unless it is proved
 * @param analysis null unless it was asked for and could be made
 * @param faults empty if the level passes
 */
record CheckedLevel(
    String file,
    int line,
    String id,
    boolean hasOwnId,
    @Nullable Double par,
    boolean parCompared,
    Part.@Nullable Analysis analysis,
    List<String> faults) {

  /**
   * The measure of difficulty: a higher par is harder, and at equal par so are fewer optimal
   * solutions. Both are facts of the rules and not of a search, so mirroring changes neither.
   */
  static final Comparator<CheckedLevel> EASIEST_FIRST =
      Comparator.comparingDouble(CheckedLevel::roundedPar)
          .thenComparingLong(
              level -> level.solutions() == null ? Long.MIN_VALUE : -level.solutions());

  String place() {
    return file + ":" + line;
  }

  @Nullable Long solutions() {
    return analysis == null ? null : analysis.optimalSolutions();
  }

  /** The last bits of a cost with √2 in it depend on the order of its steps. */
  private double roundedPar() {
    return par == null ? Double.POSITIVE_INFINITY : Math.rint(par * 1e6);
  }

  CheckedLevel withFault(String fault) {
    List<String> all = Stream.concat(faults.stream(), Stream.of(fault)).toList();
    return new CheckedLevel(file, line, id, hasOwnId, par, parCompared, analysis, all);
  }
}
