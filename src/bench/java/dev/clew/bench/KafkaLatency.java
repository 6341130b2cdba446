package dev.clew.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.clew.format.json.CancelJson;
import dev.clew.service.Ask;
import dev.clew.service.Site;
import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntFunction;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;

/**
 * Time from sending a request to having its result: on a new replica, on an idle one, and behind
 * long searches. Then how soon a cancel clears those. After {@code mvn package}: {@code
 * src/bench/run KafkaLatency}.
 */
public final class KafkaLatency {
  private static final int LONG_ID = -1;
  private static final Ask LONG = Ask.slow(30_000);
  private static final Ask ALLOWS_50_MS = Ask.slow(50);

  private final KafkaRig rig;
  private final Site site;
  private final KafkaProducer<byte[], byte[]> producer;
  private final KafkaConsumer<byte[], byte[]> consumer;
  private int longSearches;

  private KafkaLatency(
      KafkaRig rig,
      Site site,
      KafkaProducer<byte[], byte[]> producer,
      KafkaConsumer<byte[], byte[]> consumer) {
    this.rig = rig;
    this.site = site;
    this.producer = producer;
    this.consumer = consumer;
  }

  public static void main(String[] arguments) throws IOException, InterruptedException {
    try (var rig = new KafkaRig();
        var site = rig.site().withTopics();
        var producer = rig.producer(0);
        var consumer = KafkaRig.results(site)) {
      new KafkaLatency(rig, site, producer, consumer).run();
    }
  }

  private void run() throws InterruptedException {
    warmUpTheClientAndTheBroker();
    site.start();
    System.out.print("The first ten after readiness, in ms:");
    for (int i = 0; i < 10; i++) {
      System.out.printf(" %.1f", measure(1, 1, this::quick)[0]);
    }
    System.out.println();
    measure(2000, 12_000, this::quick);
    report("Idle: quick", 200, 4, this::quick);
    Ask needs50Ms = searchOfAbout50Ms();
    report("Idle: needs about 50 ms", 8, 2, always(needs50Ms));

    sendLongSearches(40);
    Thread.sleep(15_000);
    report("Behind 40: needs about 50 ms", 8, 13, always(needs50Ms));
    cancel();

    sendLongSearches(2000);
    Thread.sleep(10_000);
    report("Behind 2,000: quick", 200, 6, this::quick);
    report("Behind 2,000: allows 50 ms", 15, 7, always(ALLOWS_50_MS));
    cancel();
  }

  /**
   * Records go straight to the results topic, so that the first timings are the replica's alone.
   */
  private void warmUpTheClientAndTheBroker() {
    producer.partitionsFor(KafkaRig.REQUESTS);
    String results = site.kafka().resultTopic();
    measure(1000, 2000, id -> new ProducerRecord<>(results, quick(id).key(), new byte[1]));
  }

  /** Each move triples the work, so this takes from about 35 to 100 ms on this machine. */
  private Ask searchOfAbout50Ms() {
    measure(10, 10, always(Ask.upTo(10)));
    int moves = 10;
    while (measure(5, 3, always(Ask.upTo(moves)))[0] < 35) {
      moves++;
    }
    return Ask.upTo(moves);
  }

  private ProducerRecord<byte[], byte[]> quick(int id) {
    return rig.knightsRequest(id, KafkaRig.USUAL_JUMPS);
  }

  private static IntFunction<ProducerRecord<byte[], byte[]>> always(Ask ask) {
    return id -> KafkaRig.request(id, ask.fields());
  }

  private void sendLongSearches(int count) {
    for (longSearches = 0; longSearches < count; longSearches++) {
      var unused = producer.send(KafkaRig.request(LONG_ID, LONG.fields()));
    }
    producer.flush();
  }

  /** A search that was running has expanded some states, and one that was waiting has not. */
  private void cancel() {
    int waiting = longSearches;
    long began = System.nanoTime();
    long workersFree = began;
    byte[] cancel = CancelJson.write(Integer.toString(LONG_ID));
    var unused = producer.send(new ProducerRecord<>(site.kafka().cancelTopic(), cancel));
    while (longSearches > 0) {
      for (var result : poll(began)) {
        longSearches--;
        if (!new String(result.value(), UTF_8).contains("\"expanded\":0")) {
          workersFree = System.nanoTime();
        }
      }
    }
    System.out.printf(
        "Cancelling %s: running searches answered in %.0f ms, all in %.0f ms%n",
        waiting, (double) (workersFree - began) / 1e6, (double) (System.nanoTime() - began) / 1e6);
  }

  private void report(
      String name, int rate, int seconds, IntFunction<ProducerRecord<byte[], byte[]>> requests) {
    int count = rate * seconds;
    double[] millis = measure(rate, count, requests);
    System.out.printf(
        "%-30s %4d/s  p50 %6.1f ms  p99 %6.1f ms  max %6.1f ms%n",
        name, rate, millis[count / 2], millis[count * 99 / 100], millis[count - 1]);
  }

  /** Times count from when a request was due, so a sender that falls behind hides nothing. */
  private double[] measure(
      int rate, int count, IntFunction<ProducerRecord<byte[], byte[]>> requests) {
    long began = System.nanoTime();
    long gap = 1_000_000_000L / rate;
    var sending = CompletableFuture.runAsync(() -> send(count, began, gap, requests));
    double[] millis = new double[count];
    for (int missing = count; missing > 0; ) {
      for (var result : poll(began)) {
        int id = Integer.parseInt(new String(result.key(), UTF_8));
        if (id == LONG_ID) {
          longSearches--;
        } else {
          millis[id] = (double) (System.nanoTime() - began - id * gap) / 1e6;
          missing--;
        }
      }
    }
    sending.join();
    Arrays.sort(millis);
    return millis;
  }

  private ConsumerRecords<byte[], byte[]> poll(long began) {
    if (System.nanoTime() - began > Duration.ofMinutes(1).toNanos()) {
      throw new IllegalStateException("Some results never came.");
    }
    return consumer.poll(Duration.ofMillis(100));
  }

  private void send(
      int count, long began, long gap, IntFunction<ProducerRecord<byte[], byte[]>> requests) {
    for (int id = 0; id < count; id++) {
      var request = requests.apply(id);
      long due = began + id * gap;
      while (due - System.nanoTime() > 0) {
        LockSupport.parkNanos(due - System.nanoTime());
      }
      var unused = producer.send(request);
    }
  }
}
