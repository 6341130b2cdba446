import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.header.internals.RecordHeader;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;

/** Sends one request to Clew and prints its result: java Ask.java FILE. Needs kafka-clients. */
class Ask {
  public static void main(String[] arguments) throws Exception {
    Map<String, Object> kafka = Map.of("bootstrap.servers", System.getenv("KAFKA_BOOTSTRAP_SERVERS"));
    Header correlation =
        new RecordHeader("kafka_correlationId", UUID.randomUUID().toString().getBytes(UTF_8));
    var in = new StringDeserializer();
    var out = new StringSerializer();
    try (var consumer = new KafkaConsumer<>(kafka, in, in);
        var producer = new KafkaProducer<>(kafka, out, out)) {
      // Note where the results end before asking, so that the answer cannot be missed.
      List<TopicPartition> partitions =
          consumer.partitionsFor("puzzle-results").stream()
              .map(info -> new TopicPartition(info.topic(), info.partition()))
              .toList();
      consumer.assign(partitions);
      consumer.endOffsets(partitions).forEach(consumer::seek);

      var request =
          new ProducerRecord<String, String>(
              "puzzle-requests", Files.readString(Path.of(arguments[0])));
      request.headers().add(correlation);
      producer.send(request).get();

      Instant deadline = Instant.now().plusSeconds(90);
      while (Instant.now().isBefore(deadline)) {
        for (var result : consumer.poll(Duration.ofSeconds(1))) {
          if (correlation.equals(result.headers().lastHeader(correlation.key()))) {
            System.out.println(result.value());
            return;
          }
        }
      }
      throw new IllegalStateException("No result came.");
    }
  }
}
