package dev.clew.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.clew.format.json.RequestJson;
import dev.clew.format.json.ResultJson;
import dev.clew.kafka.KafkaSettings;
import dev.clew.solve.Limits;
import dev.clew.solve.Solver;
import dev.clew.solve.result.Part;
import dev.clew.solve.result.Result;
import dev.clew.tables.Tables;
import io.confluent.parallelconsumer.ParallelConsumerOptions;
import io.confluent.parallelconsumer.ParallelConsumerOptions.ProcessingOrder;
import io.confluent.parallelconsumer.ParallelStreamProcessor;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;

/**
 * What {@link KafkaThroughput} compares the service with, each in a process of its own. All wait
 * for every replica's acknowledgement, and commit only what the broker has.
 */
final class KafkaRivals {
  private static final Duration LIFETIME = Duration.ofMinutes(20);
  private static final long COMMIT_NANOS = Duration.ofMillis(250).toNanos();

  private final KafkaSettings kafka = KafkaSettings.from(System::getenv);
  private final byte[][] samples = new byte[256][];
  private final Limits limits = Limits.forCommand();
  private final RequestJson json = new RequestJson(limits.requestBytes());
  private final Solver solver =
      new Solver(
          limits, new Tables(Tables.defaultFolder(), limits.tableBytes(), Tables.Listener.SILENT));

  /** Takes {@code reply}, {@code bare} or {@code parallel:THREADS:BATCH}. */
  public static void main(String[] arguments) throws InterruptedException {
    String[] side = arguments[0].split(":", -1);
    var rivals = new KafkaRivals();
    rivals.solver.prepare();
    switch (side[0]) {
      case "reply" -> rivals.loop(rivals::replyOfAResultsSize);
      case "bare" -> rivals.loop(rivals::answer);
      case "parallel" -> rivals.parallel(Integer.parseInt(side[1]), Integer.parseInt(side[2]));
      default -> throw new IllegalArgumentException("No side is named " + side[0]);
    }
    System.exit(0);
  }

  /** The same decoding, solving and encoding as the service does. */
  private byte[] answer(ConsumerRecord<byte[], byte[]> record) {
    Result result = solver.solve(json.read(record.value(), () -> new String(record.key(), UTF_8)));
    return ResultJson.write(
        result.with(new Part.Source(record.topic(), record.partition(), record.offset(), 0)));
  }

  /** Reads and solves nothing, once it has real results to send over and over. */
  private byte[] replyOfAResultsSize(ConsumerRecord<byte[], byte[]> record) {
    int slot = (int) (record.offset() % samples.length);
    if (samples[slot] == null) {
      samples[slot] = answer(record);
    }
    return samples[slot];
  }

  private void loop(Function<ConsumerRecord<byte[], byte[]>, byte[]> work) {
    try (var consumer = consumer();
        var producer = producer()) {
      consumer.subscribe(List.of(kafka.requestTopic()));
      long began = System.nanoTime();
      long lastCommit = began;
      while (System.nanoTime() - began < LIFETIME.toNanos()) {
        for (var record : consumer.poll(Duration.ofMillis(100))) {
          var unused = producer.send(reply(record, work.apply(record)));
        }
        if (System.nanoTime() - lastCommit > COMMIT_NANOS) {
          producer.flush();
          consumer.commitAsync();
          lastCommit = System.nanoTime();
        }
      }
    }
  }

  private void parallel(int threads, int batch) throws InterruptedException {
    var options =
        ParallelConsumerOptions.<byte[], byte[]>builder()
            .ordering(ProcessingOrder.UNORDERED)
            .maxConcurrency(threads)
            .batchSize(batch)
            .consumer(consumer())
            .producer(producer())
            .ignoreReflectiveAccessExceptionsForAutoCommitDisabledCheck(true)
            .build();
    var processor = ParallelStreamProcessor.createEosStreamProcessor(options);
    processor.subscribe(List.of(kafka.requestTopic()));
    processor.pollAndProduceMany(
        polled ->
            polled.streamConsumerRecords().map(record -> reply(record, answer(record))).toList());
    Thread.sleep(LIFETIME.toMillis());
  }

  private ProducerRecord<byte[], byte[]> reply(ConsumerRecord<byte[], byte[]> to, byte[] value) {
    return new ProducerRecord<>(kafka.resultTopic(), to.key(), value);
  }

  private KafkaConsumer<byte[], byte[]> consumer() {
    Map<String, Object> properties = kafka.consumer(Map.of());
    properties.put("group.id", kafka.group());
    properties.put("enable.auto.commit", false);
    properties.put("auto.offset.reset", "earliest");
    properties.put("isolation.level", "read_committed");
    properties.put("max.poll.records", 2000);
    properties.put("receive.buffer.bytes", -1);
    return new KafkaConsumer<>(
        properties, new ByteArrayDeserializer(), new ByteArrayDeserializer());
  }

  private KafkaProducer<byte[], byte[]> producer() {
    Map<String, Object> properties = kafka.producer(Map.of());
    properties.put("acks", "all");
    properties.put("linger.ms", 1);
    properties.put("batch.size", 128 << 10);
    properties.put("send.buffer.bytes", -1);
    return new KafkaProducer<>(properties, new ByteArraySerializer(), new ByteArraySerializer());
  }
}
