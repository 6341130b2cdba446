package dev.clew.cli.command.generate;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.clew.solve.Request;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.function.Function;

/**
 * What new puzzles are made from.
 *
 * @param name the stem of their ids
 * @param bytes about what one takes in memory
 * @param isRedrawn whether each seed gives another layout, so that a poor one can be given up
 * @param source gives a request's {@code puzzle}, with any {@code carve} and {@code timeoutMs}
 */
record Template(
    String name, int bytes, boolean isRedrawn, Function<Random, Map<String, ?>> source) {

  static Template fixed(String name, int bytes, Map<String, ?> fields) {
    return new Template(name, bytes, false, random -> fields);
  }

  /** A user's own level. */
  static Template of(Request level, int bytes, boolean carve) {
    Map<String, Object> fields = level.fields().with("carve", carve ? true : null);
    fields.keySet().retainAll(List.of("puzzle", "timeoutMs", "carve"));
    return fixed(level.id(), bytes, fields);
  }

  Map<String, ?> fields(String seed) {
    // The JDK specifies this generator exactly, so a seed means the same on every version.
    long bits = UUID.nameUUIDFromBytes(seed.getBytes(UTF_8)).getMostSignificantBits();
    return source.apply(new Random(bits));
  }
}
