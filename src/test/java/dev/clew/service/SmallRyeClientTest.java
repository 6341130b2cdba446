package dev.clew.service;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.Mock;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.common.QuarkusTestResourceLifecycleManager;
import io.quarkus.test.junit.QuarkusTest;
import io.smallrye.common.annotation.Identifier;
import io.smallrye.reactive.messaging.kafka.KafkaConsumerRebalanceListener;
import io.smallrye.reactive.messaging.kafka.reply.KafkaRequestReply;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.util.Map;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.eclipse.microprofile.config.Config;
import org.eclipse.microprofile.reactive.messaging.Channel;
import org.junit.jupiter.api.Test;

/** A Quarkus application asks with SmallRye's own request-reply client, as docs/kafka.md shows. */
@QuarkusTest
@QuarkusTestResource(SmallRyeClientTest.Broker.class)
class SmallRyeClientTest {
  @Channel("puzzles")
  KafkaRequestReply<String, String> puzzles;

  @Test
  void kafkaRequestReplyCompletesARequest() {
    // Before 4.36 the client drops a reply that comes before its send is acknowledged, as
    // docs/kafka.md warns. So this request takes a while.
    String result = puzzles.request(Ask.slow(2000).json("q")).await().atMost(Site.PATIENCE);

    assertThat(result).startsWith("{\"id\":\"q\",\"status\":\"TIMEOUT\",");
  }

  /** The service reads only the environment, which a test cannot set. */
  static final class TestSettings {
    private TestSettings() {}

    @Produces
    @Mock
    @Singleton
    static Settings settings(Config config) {
      return Settings.from(name -> config.getConfigValue(name).getRawValue());
    }
  }

  /** Takes the place of the service's listener, which every channel in this process would get. */
  @Singleton
  @Identifier("none")
  static final class NoListener implements KafkaConsumerRebalanceListener {}

  /** Gives the service, and the client beside it, a site on the shared broker. */
  public static final class Broker implements QuarkusTestResourceLifecycleManager {
    private Site site;

    @Override
    public Map<String, String> start() {
      site = new Site().withTopics();
      String requests = site.kafka().requestTopic();
      site.createTopic(requests + "-replies", Map.of());
      String channel = "mp.messaging.outgoing.puzzles.";
      return site.environment(
          "quarkus.http.test-port=0",
          channel + "connector=smallrye-kafka",
          channel + "topic=" + requests,
          channel + "value.serializer=" + StringSerializer.class.getName(),
          channel + "reply.value.deserializer=" + StringDeserializer.class.getName(),
          channel + "reply.consumer-rebalance-listener.name=none",
          channel + "reply.auto.offset.reset=earliest",
          channel + "reply.timeout=" + Site.PATIENCE.toMillis());
    }

    @Override
    public void stop() {
      site.close();
    }
  }
}
