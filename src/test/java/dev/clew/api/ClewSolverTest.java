package dev.clew.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import dev.clew.testing.Product;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ClewSolverTest {
  private final ClewSolver clew = new ClewSolver(256 << 20, Path.of("target", "test-tables"));

  @Test
  void theExampleRunsWithNothingButClewAndJacksonCore() throws Exception {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String path = placeOf(ClewSolver.class) + File.pathSeparator + placeOf(JsonFactory.class);
    Product.Run run =
        Product.run(List.of(java, "-cp", path, "examples/java/NextMove.java"), Map.of(), "");
    assertThat(run.out()).as(run.err()).isEqualTo("Go R. Moves left: 4\n");
  }

  private static Path placeOf(Class<?> type) throws Exception {
    return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
  }

  @Test
  void aMistakeIsAReply() {
    ClewSolver.Reply reply = clew.solve("{\"puzzle\": {\"type\": \"chess\"}}");
    assertThat(reply.status()).isEqualTo("INVALID");
    assertThat(reply.json()).contains("puzzle.type");
  }

  @Test
  void anInterruptCancels() {
    Thread.currentThread().interrupt();
    ClewSolver.Reply reply = clew.solve("{\"puzzle\": {\"type\": \"maze\", \"grid\": [\"SG\"]}}");
    assertThat(Thread.interrupted()).isTrue();
    assertThat(reply.status()).isEqualTo("CANCELLED");
  }
}
