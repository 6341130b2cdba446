package dev.clew.service.cancel;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CancellationsTest {
  private final Cancellations cancellations = new Cancellations();

  @Test
  void agreesWithAPlainList() {
    record Sent(String pattern, long time) {}
    Random random = new Random(1);
    List<Sent> sent = new ArrayList<>();
    int covered = 0;
    for (int round = 0; round < 300; round++) {
      var cancel = new Sent(word(random) + (round % 9 == 0 ? "b*" : ""), random.nextInt(100));
      sent.add(cancel);
      cancellations.add(cancel.pattern, cancel.time);
      for (int ask = 0; ask < 20; ask++) {
        String id = word(random);
        long time = random.nextInt(110);
        boolean expected =
            sent.stream()
                .anyMatch(each -> each.time > time && id.matches(each.pattern.replace("*", ".*")));
        assertThat(cancellations.covers(id, time)).as(id).isEqualTo(expected);
        covered += expected ? 1 : 0;
      }
    }
    assertThat(covered).isBetween(1000, 5500);
  }

  @Test
  void onlyAClosingStarStandsForAnyText() {
    cancellations.add("a*b", 6);
    assertThat(cancellations.covers("a*b", 5)).isTrue();
    assertThat(cancellations.covers("axb", 5)).isFalse();

    cancellations.add("*", 6);
    assertThat(cancellations.covers("", 5)).isTrue();
    assertThat(cancellations.covers("axb", 6)).isFalse();
  }

  @Test
  void pastTheCountTheOldestAreForgottenAndARepeatedOneIsNot() {
    cancellations.add("old-*", 1);
    cancellations.add("again", 1);
    cancellations.add("again", 1);
    IntStream.range(1, 200_000).forEach(n -> cancellations.add("p" + n, 1));

    assertThat(cancellations.forgotten()).isEqualTo(2);
    assertThat(cancellations.covers("old-1", 0)).isFalse();
    assertThat(cancellations.covers("again", 0)).isTrue();
    assertThat(cancellations.covers("p1", 0)).isTrue();
  }

  @Test
  void longIdsAreBoundedByTheirBytes() {
    IntStream.range(0, 20_000).forEach(n -> cancellations.add("x".repeat(1000) + n, 1));

    assertThat(cancellations.added() - cancellations.forgotten()).isBetween(15_000L, 16_777L);
  }

  private static String word(Random random) {
    return random
        .ints(random.nextInt(7), 'a', 'd')
        .mapToObj(Character::toString)
        .collect(Collectors.joining());
  }
}
