package dev.clew.service;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.clew.kafka.AdminCalls;
import dev.clew.testing.BrokerProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.internals.Topic;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Two brokers hold every partition. The second leads them all, and coordinates the groups. */
class FailoverFaultIT {
  @TempDir Path firstData;
  @TempDir Path secondData;

  @Test
  void killingTheLeadingBrokerInABacklogLosesNothing() throws IOException {
    try (var survivor = BrokerProcess.start(firstData, Map.of());
        var site = new Site(Map.of("KAFKA_BOOTSTRAP_SERVERS", survivor.address()));
        var leader = join(site.admin(), secondData)) {
      site.kafka().topics().forEach(topic -> createOnBoth(site, topic, Site.PARTITIONS));
      createOnBoth(site, Topic.GROUP_METADATA_TOPIC_NAME, 1);
      Ledger ledger = site.ledger();
      ledger.send(100_000, i -> Ask.mixed(i, 20_000));
      ledger.flush();
      Replica replica = site.launch();
      await()
          .atMost(Site.PATIENCE)
          .pollInterval(Duration.ofMillis(10))
          .until(() -> ledger.answered() > 10_000);

      leader.kill();

      ledger.send(1000, i -> Ask.mixed(i, 1000));
      ledger.assertSettled();
      await().atMost(Site.PATIENCE).ignoreExceptions().untilAsserted(site::awaitNoLag);
      assertThat(replica.awaitReady().isLive()).isTrue();
    }
  }

  /** Starts a second broker, whose id is 2. */
  static BrokerProcess join(Admin cluster, Path secondData) throws IOException {
    var first = new ConfigResource(ConfigResource.Type.BROKER, "1");
    String voters = "controller.quorum.voters";
    String controller =
        AdminCalls.await(cluster.describeConfigs(List.of(first)).all())
            .get(first)
            .get(voters)
            .value();
    Files.writeString(
        secondData.resolve("meta.properties"),
        "version=1\nnode.id=2\ncluster.id="
            + AdminCalls.await(cluster.describeCluster().clusterId()));
    return BrokerProcess.start(
        secondData,
        Map.ofEntries(
            Map.entry("process.roles", "broker"),
            Map.entry("node.id", "2"),
            Map.entry("listeners", "CLIENT://127.0.0.1:0,INTERNAL://127.0.0.1:0"),
            Map.entry(voters, controller)));
  }

  private static void createOnBoth(Site site, String topic, int partitions) {
    var replicas =
        IntStream.range(0, partitions).boxed().collect(toMap(n -> n, n -> List.of(2, 1)));
    AdminCalls.await(site.admin().createTopics(List.of(new NewTopic(topic, replicas))).all());
  }
}
