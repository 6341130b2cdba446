package dev.clew.service;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.clew.kafka.LaneId;
import dev.clew.service.cancel.Cancellations;
import dev.clew.service.health.Supervisor;
import dev.clew.service.metrics.Metrics;
import dev.clew.service.offsets.OffsetWindow;
import dev.clew.service.reply.CircuitBreaker;
import dev.clew.service.reply.Outbox;
import dev.clew.service.reply.ProducerProfile;
import dev.clew.service.reply.RecordWriter;
import dev.clew.service.reply.Retries;
import dev.clew.service.reply.Router;
import dev.clew.solve.Solver;
import dev.clew.tables.Tables;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.prometheus.client.CollectorRegistry;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.Callback;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.header.Headers;
import org.apache.kafka.common.header.internals.RecordHeaders;

/** A worker, with a list in place of the broker that it writes to. */
final class WorkerRig {
  private static final TopicPartition PARTITION = new TopicPartition("puzzle-requests", 0);

  private final Settings settings =
      Settings.from(Map.of("KAFKA_BOOTSTRAP_SERVERS", "127.0.0.1:1", "CLEW_MEDIUM_MS", "10")::get);
  final List<ProducerRecord<byte[], byte[]>> written = new ArrayList<>();
  final SimpleMeterRegistry registry = new SimpleMeterRegistry();
  final Cancellations cancellations = new Cancellations();
  final OffsetWindow window = new OffsetWindow(100, () -> {});

  final CircuitBreaker breaker = new CircuitBreaker();
  Router router = new Router("puzzle-results", new ProducerProfile(false, 0), topic -> false, null);

  /** Every request has these. */
  final Headers headers = new RecordHeaders();

  /** So many of the next writes throw. */
  int faults;

  List<String> results() {
    return written.stream().map(record -> new String(record.value(), UTF_8)).toList();
  }

  Tables tables() {
    return new Tables(Tables.defaultFolder(), settings.limits().tableBytes(), new TableLog());
  }

  void handle(Tables tables, LaneId lane, String... requests) {
    var supervisor = new Supervisor();
    var metrics = new Metrics(registry, new CollectorRegistry());
    var retries = new Retries(supervisor, metrics);
    var outbox = new Outbox(settings.kafka(), new ToList(), router, breaker, retries, metrics);
    var solver = new Solver(settings.limits(), tables);
    var policy =
        LanePolicy.all(1).stream().filter(each -> each.id() == lane).findAny().orElseThrow();
    var workers = new Workers(1, supervisor.threads("unused"));
    var records =
        Stream.of(requests)
            .map(
                json ->
                    new ConsumerRecord<byte[], byte[]>(
                        PARTITION.topic(), 0, 0, null, json.getBytes(UTF_8)))
            .toList();
    records.forEach(record -> headers.forEach(record.headers()::add));
    window.assign(PARTITION, 0, OptionalLong.empty());
    new RequestHandler(settings.limits(), solver, router, outbox, metrics)
        .handle(
            new LaneContext(policy, settings, workers, cancellations),
            window.add(PARTITION, 0, records, 0, 0));
    workers.shutDown();
  }

  private final class ToList implements RecordWriter {
    @Override
    public void write(
        ProducerRecord<byte[], byte[]> record, ProducerProfile profile, Callback callback) {
      if (faults-- > 0) {
        throw new IllegalStateException("a fault of ours");
      }
      written.add(record);
      callback.onCompletion(null, null);
    }

    @Override
    public int partitionsOf(String topic, ProducerProfile profile) {
      return 1;
    }
  }
}
