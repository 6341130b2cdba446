package dev.clew.format.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.clew.solve.Request;
import dev.clew.solve.Submission;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class PlainRowsTest {
  private static final String ROWS =
      "[" + String.join(", ", Collections.nCopies(70, "\"" + ".#".repeat(31) + "\"")) + "]";

  @Test
  void aLargePlainGridIsLifted() {
    PlainRows grid = PlainRows.in(("{\"grid\" : " + ROWS + "}").getBytes(UTF_8));
    assertThat(grid.rest()).asString(UTF_8).isEqualTo("{\"grid\" : []}");
    assertThat(grid.takeAt(10)).hasSize(70).containsOnly(".#".repeat(31));
  }

  @Test
  void liftingChangesNeitherARequestNorItsRefusal() {
    Random random = new Random(5);
    List<String> requests =
        List.of(
            "{\"id\": 1, \"puzzle\": {\"grid\": " + ROWS + "}, \"meta\": [1]}",
            "{\"meta\": {\"grid\": " + ROWS + "}, \"puzzle\": {\"grid\": []}}");
    String damage = "\"\\[]{},: \t\né█";
    for (int round = 0; round < 2000; round++) {
      StringBuilder text = new StringBuilder(requests.get(round % 2));
      int near = List.of(0, text.length() / 2, text.length() - 80).get(random.nextInt(3));
      text.insert(near + random.nextInt(80), damage.charAt(random.nextInt(damage.length())));
      // A line of spaces puts the grid too late to be lifted.
      assertThat(read("\n" + text)).isEqualTo(read(" ".repeat(2000) + "\n" + text));
    }
  }

  private static String read(String text) {
    Submission read = new RequestJson(1 << 20).read(text.getBytes(UTF_8), () -> "none");
    return read instanceof Request request
        ? request.id() + request.puzzle().value() + request.meta()
        : read.toString();
  }
}
