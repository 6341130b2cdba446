package dev.clew.client;

import static dev.clew.kafka.HeaderNames.SPRING_CORRELATION_ID;

import dev.clew.format.json.RequestJson;
import dev.clew.format.json.ResultJson;
import dev.clew.kafka.KafkaSettings;
import dev.clew.puzzle.InvalidInput;
import dev.clew.solve.Request;
import dev.clew.solve.result.Result;
import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.Callback;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.errors.RecordTooLargeException;
import org.apache.kafka.common.errors.WakeupException;
import org.apache.kafka.common.header.Header;
import org.jspecify.annotations.Nullable;

/**
 * A request-reply client, over the topics that all clients share.
 *
 * <p>Each request carries a correlation id: eight random bytes that identify this exchange, then
 * the request's number. So requests may share an {@code id}, other clients' results are skipped,
 * and a duplicate result is recognized.
 */
public final class Exchange implements AutoCloseable {
  /** After this much silence from the start, it is worth asking whether any service runs. */
  private static final Duration CHECK_SERVICE_AFTER = Duration.ofSeconds(5);

  private static final Duration POLL = Duration.ofMillis(250);
  private static final int ID_BYTES = 2 * Long.BYTES;

  private final KafkaSettings settings;
  private final Duration maxSilence;
  private final Producer<byte[], byte[]> producer;
  private final Consumer<byte[], byte[]> consumer;
  private final Thread listener = new Thread(this::listen, "clew-results");
  private final long exchangeId = new SecureRandom().nextLong();
  private final AtomicLong sent = new AtomicLong();
  private final AtomicLong repeats = new AtomicLong();
  private final Map<Long, CompletableFuture<byte[]>> pending = new ConcurrentHashMap<>();
  private volatile @Nullable ClientException failure;

  // Only the listener thread uses these.
  private long quietSince;
  private boolean serviceSeen;

  private Exchange(KafkaSettings settings, Duration maxSilence) {
    this.settings = settings;
    this.maxSilence = maxSilence;
    consumer = KafkaClients.resultReader(settings);
    producer = KafkaClients.producer(settings, settings.requestTopic());
  }

  /**
   * Connects, and starts listening for results.
   *
   * @param maxSilence how long to wait with requests pending and no result arriving
   * @throws ClientException if Kafka cannot be reached, or a topic is missing
   */
  public static Exchange open(KafkaSettings settings, Duration maxSilence) {
    try {
      Exchange exchange = new Exchange(settings, maxSilence);
      exchange.listener.setDaemon(true);
      exchange.listener.start();
      return exchange;
    } catch (KafkaException e) {
      throw new ClientException(settings.explain(e));
    }
  }

  /**
   * Sends a request, and gives its result's JSON. One that is too large for the broker is answered
   * {@code INVALID} here. The future fails only with a {@link ClientException}, and then the whole
   * exchange is over.
   */
  public CompletableFuture<byte[]> send(Request request) {
    long number = sent.getAndIncrement();
    var result = new CompletableFuture<byte[]>();
    pending.put(number, result);
    ClientException over = failure;
    if (over != null) {
      result.completeExceptionally(over);
      return result;
    }
    byte[] json = RequestJson.write(request);
    var record = new ProducerRecord<byte[], byte[]>(settings.requestTopic(), json);
    byte[] correlationId =
        ByteBuffer.allocate(ID_BYTES).putLong(exchangeId).putLong(number).array();
    record.headers().add(SPRING_CORRELATION_ID, correlationId);
    Callback onSent =
        (stored, refusal) -> {
          if (refusal instanceof RecordTooLargeException) {
            answer(number, tooLarge(request, json.length));
          } else if (refusal != null) {
            giveUp(settings.explain(refusal));
          }
        };
    try {
      var unused = producer.send(record, onSent);
    } catch (KafkaException e) {
      giveUp(settings.explain(e));
    }
    return result;
  }

  /** How many results have come for a request that was already answered. */
  public long repeats() {
    return repeats.get();
  }

  @Override
  public void close() {
    consumer.wakeup();
    producer.close(Duration.ZERO);
  }

  private byte[] tooLarge(Request request, int bytes) {
    String why =
        ("the request is %d bytes, more than the topic %s takes; raise its max.message.bytes,"
                + " or compress requests with KAFKA_COMPRESSION_TYPE=zstd")
            .formatted(bytes, settings.requestTopic());
    return ResultJson.write(
        Result.invalid(request.id(), request.meta(), new InvalidInput(null, why)));
  }

  private void listen() {
    quietSince = System.nanoTime();
    try {
      while (failure == null) {
        consumer.poll(POLL).forEach(this::onRecord);
        checkSilence();
      }
    } catch (WakeupException closed) {
      giveUp("The connection to Kafka was closed.");
    } catch (RuntimeException e) {
      giveUp(settings.explain(e));
    } finally {
      consumer.close(CloseOptions.timeout(Duration.ZERO));
    }
  }

  private void onRecord(ConsumerRecord<byte[], byte[]> record) {
    Header header = record.headers().lastHeader(SPRING_CORRELATION_ID);
    if (header == null || header.value() == null || header.value().length != ID_BYTES) {
      return;
    }
    ByteBuffer id = ByteBuffer.wrap(header.value());
    if (id.getLong() != exchangeId) {
      return;
    }
    serviceSeen = true;
    answer(id.getLong(), record.value());
    quietSince = System.nanoTime();
  }

  private void answer(long number, byte[] answer) {
    CompletableFuture<byte[]> result = pending.remove(number);
    if (result == null) {
      repeats.incrementAndGet();
    } else {
      result.complete(answer);
    }
  }

  private void checkSilence() {
    if (pending.isEmpty()) {
      quietSince = System.nanoTime();
    }
    Duration silence = Duration.ofNanos(System.nanoTime() - quietSince);
    if (silence.compareTo(maxSilence) > 0) {
      giveUp(
          "No result on %s for %d s; %d unanswered. Is the service stopped, or far behind? --wait allows longer."
              .formatted(settings.resultTopic(), maxSilence.toSeconds(), pending.size()));
    } else if (!serviceSeen && silence.compareTo(CHECK_SERVICE_AFTER) > 0) {
      serviceSeen = KafkaClients.mayHaveReader(settings);
      if (!serviceSeen) {
        giveUp(
            "No service is reading %s at %s. Start one with `clew serve`."
                .formatted(settings.requestTopic(), settings.servers()));
      }
    }
  }

  private synchronized void giveUp(String why) {
    ClientException first = failure == null ? new ClientException(why) : failure;
    failure = first;
    pending.values().forEach(result -> result.completeExceptionally(first));
  }
}
