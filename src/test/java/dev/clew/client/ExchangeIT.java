package dev.clew.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.clew.client.load.Sample;
import dev.clew.kafka.HeaderNames;
import dev.clew.service.Site;
import dev.clew.testing.Records;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The test plays the service, to do on cue what the real one does only after a crash. */
class ExchangeIT {
  @Test
  @Timeout(120)
  void dropsRepeatsAndOtherClientsResults() throws Exception {
    try (Site site = new Site().withTopics();
        Exchange exchange = Exchange.open(site.kafka(), Duration.ofMinutes(1));
        var producer =
            new KafkaProducer<>(
                site.kafka().producer(Map.of()),
                new ByteArraySerializer(),
                new ByteArraySerializer())) {
      var first = exchange.send(Sample.MAZE.request("same", new Random(1)));
      byte[] firstId = correlationIds(site, 1).get(0);
      var second = exchange.send(Sample.MAZE.request("same", new Random(2)));
      List<byte[]> ids = correlationIds(site, 2);
      byte[] secondId =
          ids.stream().filter(id -> !Arrays.equals(id, firstId)).findFirst().orElseThrow();
      byte[] anothersId = secondId.clone();
      anothersId[0]++;

      String topic = site.kafka().resultTopic();
      producer.send(result(topic, null, "no id")).get();
      producer.send(result(topic, new byte[3], "short id")).get();
      producer.send(result(topic, anothersId, "another's")).get();
      producer.send(result(topic, secondId, "second")).get();
      producer.send(result(topic, secondId, "second again")).get();
      producer.send(result(topic, firstId, "first")).get();

      assertThat(first.get()).asString(UTF_8).isEqualTo("first");
      assertThat(second.get()).asString(UTF_8).isEqualTo("second");
      assertThat(exchange.repeats()).isOne();
    }
  }

  private static ProducerRecord<byte[], byte[]> result(String topic, byte[] id, String value) {
    var record = new ProducerRecord<byte[], byte[]>(topic, 0, null, value.getBytes(UTF_8));
    record.headers().add(HeaderNames.SPRING_CORRELATION_ID, id);
    return record;
  }

  private static List<byte[]> correlationIds(Site site, int count) {
    return Records.await(site.kafka().servers(), site.kafka().requestTopic(), count).stream()
        .map(record -> record.headers().lastHeader(HeaderNames.SPRING_CORRELATION_ID).value())
        .toList();
  }
}
