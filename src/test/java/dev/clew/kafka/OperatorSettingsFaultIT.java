package dev.clew.kafka;

import static org.assertj.core.api.Assertions.assertThat;

import dev.clew.broker.Loopback;
import dev.clew.service.Ask;
import dev.clew.service.Replica;
import dev.clew.service.Site;
import dev.clew.testing.Child;
import dev.clew.testing.Product;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What an operator sets reaches every client of the packaged commands, and nothing else does. */
class OperatorSettingsFaultIT {
  @AutoClose private final Site site = new Site();

  /** Kafka's clients log their settings, which shows what each one was given. */
  @Test
  void theManualsSettingsForEventHubsReachEveryClient() throws IOException {
    String section =
        Files.readString(Path.of("docs", "clusters.md")).split("## Azure Event Hubs", 2)[1];
    Stream<String> documented = matches("(?<=export )KAFKA_\\w+=(none|\\d+)\\b", section);
    Stream<String> verbose =
        Stream.of(
            "QUARKUS_LOG_CATEGORY__ORG_APACHE_KAFKA_COMMON_CONFIG__LEVEL=INFO",
            "CLEW_JAVA_OPTS=-Xmx256m -Dorg.slf4j.simpleLogger.defaultLogLevel=info");
    String[] settings = Stream.concat(documented, verbose).toArray(String[]::new);
    Replica replica = site.start(settings);

    // After five silent seconds, send opens a third client to ask whether a service runs.
    Product.Run slow = Product.run(site.environment(settings), Ask.slow(6000).json("1"), "send");
    // This result would fit only if it were compressed.
    Product.Run large =
        Product.run(site.environment(settings), Ask.windingMaze(800).json("2"), "send");

    assertThat(slow.out()).contains("\"TIMEOUT\"");
    assertThat(large.out()).contains("\"FAILED\"");
    for (String log : List.of(replica.child().output(), slow.err())) {
      assertThat(matches("(?<=\tcompression.type = ).*", log)).containsOnly("none");
      assertThat(matches("(?<=\tmax.request.size = ).*", log)).containsOnly("1000000");
      assertThat(matches("(?<=\trequest.timeout.ms = ).*", log)).containsOnly("60000");
      assertThat(matches("(?<=\tconnections.max.idle.ms = ).*", log)).containsOnly("180000");
    }
  }

  @Test
  void filesInTheWorkingFolderAreNoSourceOfSettings(@TempDir Path folder) throws IOException {
    Files.writeString(folder.resolve(".env"), "CLEW_REPLY_TOPICS=(\nQUARKUS_LOG_LEVEL=OFF\n");
    Files.writeString(
        Files.createDirectory(folder.resolve("config")).resolve("application.properties"),
        "quarkus.log.console.format=from-the-file %s%n\n");
    String clew = Product.home().resolve("bin/clew").toString();
    var command = List.of("sh", "-c", "cd \"$0\" && exec \"$1\" serve", folder.toString(), clew);
    Map<String, String> environment =
        site.environment("QUARKUS_HTTP_PORT=" + Loopback.freePort(), "CLEW_TABLE_DIR=tables");

    try (Child serve = Child.start(command, environment, "").awaitOutput("Serving")) {
      assertThat(Product.run(environment, Ask.quick(1).json("1"), "send").out()).contains("SOLVED");
      assertThat(serve.output()).doesNotContain("from-the-file");
      assertThat(folder.resolve("tables")).as("a relative path").isNotEmptyDirectory();
    }
  }

  private static Stream<String> matches(String pattern, String text) {
    return Pattern.compile(pattern).matcher(text).results().map(MatchResult::group);
  }
}
