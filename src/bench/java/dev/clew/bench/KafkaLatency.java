package dev.clew.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.clew.service.Ask;
import dev.clew.service.Site;
import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;

/**
 * Time from sending a knights request to having its result, at 200 a second: on an idle service,
 * and ten seconds after 2,000 searches of 30 s each have arrived. After {@code mvn package}: {@code
 * src/bench/run KafkaLatency}.
 */
public final class KafkaLatency {
  private static final int RATE = 200;
  private static final int SLOW_ID = -1;

  private final KafkaRig rig;
  private final KafkaProducer<byte[], byte[]> producer;
  private final KafkaConsumer<byte[], byte[]> consumer;

  private KafkaLatency(
      KafkaRig rig,
      KafkaProducer<byte[], byte[]> producer,
      KafkaConsumer<byte[], byte[]> consumer) {
    this.rig = rig;
    this.producer = producer;
    this.consumer = consumer;
  }

  public static void main(String[] arguments) throws IOException, InterruptedException {
    try (var rig = new KafkaRig();
        var site = rig.site().withTopics();
        var producer = rig.producer(0);
        var consumer = consumer(site)) {
      site.start();
      var bench = new KafkaLatency(rig, producer, consumer);
      bench.run("warming up", 2000, 20);
      bench.run("idle", RATE, 15);
      for (int i = 0; i < 2000; i++) {
        var unused = producer.send(KafkaRig.request(SLOW_ID, Ask.slow(30_000).fields()));
      }
      producer.flush();
      Thread.sleep(10_000);
      bench.run("behind 2,000 slow", RATE, 15);
    }
  }

  /** Times count from when a request was due, so a sender that falls behind hides nothing. */
  private void run(String name, int rate, int seconds) {
    int count = rate * seconds;
    long began = System.nanoTime();
    long gap = 1_000_000_000L / rate;
    var sending = CompletableFuture.runAsync(() -> send(count, began, gap));
    double[] millis = new double[count];
    long deadline = began + Duration.ofSeconds(seconds + 60).toNanos();
    for (int missing = count; missing > 0; ) {
      if (System.nanoTime() - deadline > 0) {
        throw new IllegalStateException(missing + " results never came.");
      }
      for (var result : consumer.poll(Duration.ofMillis(100))) {
        int id = Integer.parseInt(new String(result.key(), UTF_8));
        if (id != SLOW_ID) {
          millis[id] = (double) (System.nanoTime() - began - id * gap) / 1e6;
          missing--;
        }
      }
    }
    sending.join();
    Arrays.sort(millis);
    System.out.printf(
        "%-18s %5d/s  p50 %6.2f ms  p99 %6.2f ms  max %7.2f ms%n",
        name, rate, millis[count / 2], millis[count * 99 / 100], millis[count - 1]);
  }

  private void send(int count, long began, long gap) {
    for (int id = 0; id < count; id++) {
      var request = rig.knightsRequest(id, KafkaRig.USUAL_JUMPS);
      long due = began + id * gap;
      while (due - System.nanoTime() > 0) {
        LockSupport.parkNanos(due - System.nanoTime());
      }
      var unused = producer.send(request);
    }
  }

  private static KafkaConsumer<byte[], byte[]> consumer(Site site) {
    Map<String, Object> properties = site.kafka().consumer();
    properties.put("auto.offset.reset", "earliest");
    var consumer =
        new KafkaConsumer<>(properties, new ByteArrayDeserializer(), new ByteArrayDeserializer());
    consumer.assign(Site.partitions(site.kafka().resultTopic()));
    return consumer;
  }
}
