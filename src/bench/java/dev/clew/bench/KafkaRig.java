package dev.clew.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.clew.service.Ask;
import dev.clew.service.Site;
import dev.clew.testing.BrokerProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.utils.Utils;

/** A broker in a process of its own, and a source of requests, for the Kafka benchmarks. */
final class KafkaRig implements AutoCloseable {
  static final String REQUESTS = "requests";

  /** The contest problem's limit. */
  static final int USUAL_JUMPS = 15;

  private static final int[][] NEIGHBOURS =
      IntStream.range(0, 25)
          .mapToObj(to -> IntStream.range(0, 25).filter(from -> Ask.isJump(from, to)).toArray())
          .toArray(int[][]::new);

  private final Path data = Files.createTempDirectory("clew-bench-");
  private final BrokerProcess broker = BrokerProcess.start(data, Map.of());
  private final Random random = new Random(1);

  KafkaRig() throws IOException {}

  /** Has a group and a results topic of its own. Its replicas run with the product's defaults. */
  Site site() {
    return new Site(
        Map.of(
            "KAFKA_BOOTSTRAP_SERVERS",
            broker.address(),
            "CLEW_REQUEST_TOPIC",
            REQUESTS,
            "CLEW_WORKERS",
            "",
            "CLEW_JAVA_OPTS",
            System.getenv().getOrDefault("CLEW_JAVA_OPTS", "")));
  }

  KafkaProducer<byte[], byte[]> producer(int lingerMillis) {
    return new KafkaProducer<>(
        Map.of(
            "bootstrap.servers",
            broker.address(),
            "linger.ms",
            lingerMillis,
            "batch.size",
            128 << 10),
        new ByteArraySerializer(),
        new ByteArraySerializer());
  }

  /** Reads a site's results from the first. */
  static KafkaConsumer<byte[], byte[]> results(Site site) {
    var properties = site.kafka().consumer(Map.of("auto.offset.reset", "earliest"));
    var consumer =
        new KafkaConsumer<>(properties, new ByteArrayDeserializer(), new ByteArrayDeserializer());
    consumer.assign(Site.partitions(site.kafka().resultTopic()));
    return consumer;
  }

  /** A board that is so many random jumps from the goal, none of which undoes the last. */
  ProducerRecord<byte[], byte[]> knightsRequest(int id, int jumps) {
    char[] cells = Ask.GOAL.toCharArray();
    int empty = Ask.GOAL.indexOf('*');
    int last = -1;
    for (int made = 0; made < jumps; ) {
      int from = NEIGHBOURS[empty][random.nextInt(NEIGHBOURS[empty].length)];
      if (from != last) {
        cells[empty] = cells[from];
        cells[from] = '*';
        last = empty;
        empty = from;
        made++;
      }
    }
    return request(id, Ask.knights(new String(cells)));
  }

  static ProducerRecord<byte[], byte[]> request(int id, String fields) {
    byte[] value = ("{\"id\":\"" + id + "\"," + fields + "}").getBytes(UTF_8);
    return new ProducerRecord<>(REQUESTS, Integer.toString(id).getBytes(UTF_8), value);
  }

  @Override
  public void close() throws IOException {
    broker.close();
    Utils.delete(data.toFile());
  }
}
