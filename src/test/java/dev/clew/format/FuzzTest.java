package dev.clew.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.clew.testing.Cases;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Seeded damage to good files of every format. {@code -Dfuzz.rounds=N} runs more of it. */
class FuzzTest {
  private static final List<String> SCRAPS =
      List.of(
          "",
          "\"",
          "\\",
          "{",
          "}",
          "[",
          "]",
          ",",
          ":",
          "\n",
          "\r",
          " ",
          "\0",
          "\u00ff",
          "\\ud800",
          "null",
          "true",
          "[]",
          "{}",
          "\"\"",
          "0",
          "1",
          "-1",
          "0.5",
          "1e400",
          "4096",
          "2147483648",
          "*",
          "#",
          "S",
          "G",
          "~",
          "@",
          "$",
          "|",
          "-",
          "(",
          ")",
          "9",
          ";",
          "\t",
          "<",
          "&",
          "\u00f0\u009f\u0098\u0080",
          "\"played\":[\"U\"],");

  @Test
  void everyDamagedFileEndsInAResultOrAClearRefusal() throws IOException {
    List<String> samples = samples();
    Random random = new Random(8);
    for (int round = 0; round < Integer.getInteger("fuzz.rounds", 4000); round++) {
      StringBuilder text = new StringBuilder(samples.get(round % samples.size()));
      for (int blows = 1 + random.nextInt(3); blows > 0; blows--) {
        int at = random.nextInt(text.length() + 1);
        int end = Math.min(text.length(), at + random.nextInt(random.nextBoolean() ? 2 : 12));
        text.replace(at, end, SCRAPS.get(random.nextInt(SCRAPS.size())));
      }
      assertThatCode(() -> Fuzzing.fuzzerTestOneInput(text.toString().getBytes(ISO_8859_1)))
          .as("%s", text)
          .doesNotThrowAnyException();
    }
  }

  /** As Latin-1, so that a character is a byte. */
  private static List<String> samples() throws IOException {
    List<String> samples = new ArrayList<>();
    for (Path folder : List.of(Path.of("examples"), Path.of("examples", "levels"), Fuzzing.MAPS)) {
      try (Stream<Path> files = Files.list(folder)) {
        for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
          samples.add(Files.readString(file, ISO_8859_1));
        }
      }
    }
    Cases.in("traps-maze-knights.jsonl")
        .forEach(known -> samples.add(known.get("request").toString()));
    return samples;
  }
}
