package dev.clew.service.reply;

import static java.util.Objects.requireNonNull;

import dev.clew.kafka.HeaderNames;
import dev.clew.kafka.KafkaSettings;
import dev.clew.kafka.LaneId;
import dev.clew.puzzle.InvalidInput;
import dev.clew.service.intake.PendingRequest;
import dev.clew.service.metrics.Metrics;
import dev.clew.service.metrics.RequestLabels;
import dev.clew.service.offsets.Batch;
import dev.clew.solve.Submission;
import dev.clew.solve.result.Result;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicIntegerArray;
import org.apache.kafka.clients.producer.Callback;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.header.Header;
import org.jspecify.annotations.Nullable;

/**
 * Sees each request to its end: the broker stores its result, or its copy on another lane's topic,
 * or a short {@code FAILED} in place of a record that it will not take.
 *
 * <p>Only errors that Kafka calls retriable are retried. The exception is the results topic, which
 * is the last resort: giving up there would commit a request that has no result.
 */
public final class Outbox {
  /**
   * A producer that never blocks fails until it has fetched a reply topic's metadata. So many tries
   * take a quarter of a second, and are not reported.
   */
  private static final int UNREPORTED_TRIES = 8;

  /** Batches reach this size only when a poll finds hundreds of requests waiting. */
  private static final int BACKLOG = 4;

  private final KafkaSettings kafka;
  private final RecordWriter writer;
  private final Router router;
  private final CircuitBreaker breaker;
  private final Retries retries;
  private final Metrics metrics;
  private final AtomicIntegerArray turns = new AtomicIntegerArray(LaneId.values().length);
  private final int firstTurn = ThreadLocalRandom.current().nextInt();

  public Outbox(
      KafkaSettings kafka,
      RecordWriter writer,
      Router router,
      CircuitBreaker breaker,
      Retries retries,
      Metrics metrics) {
    this.kafka = kafka;
    this.writer = writer;
    this.router = router;
    this.breaker = breaker;
    this.retries = retries;
    this.metrics = metrics;
  }

  /** A result on its way out, in two steps, so that a worker can take each for a whole batch. */
  public interface Outgoing {
    void encode();

    void send();

    /**
     * Takes it from the circuit breaker. False if that has already given it up, and so has seen to
     * its request.
     */
    boolean end();
  }

  /** Null where the circuit breaker has taken the result over, and nothing is left to do. */
  public @Nullable Outgoing prepare(
      PendingRequest request, RequestLabels labels, Result result, Route route) {
    return admit(new PendingReply(request, labels, result, route, false));
  }

  public void publish(PendingRequest request, RequestLabels labels, Result result, Route route) {
    deliver(new PendingReply(request, labels, result, route, false));
  }

  /**
   * Hands a request to another lane.
   *
   * @param route for the {@code FAILED} that it gets if that lane's topic refuses it
   */
  public void forward(PendingRequest request, LaneId to, Submission read, Route route) {
    String message =
        "the request needs a longer search, and Kafka would not take it on the topic "
            + kafka.topic(to);
    Result failed = Result.failed(read.id(), read.meta(), message, null);
    var refusal = new PendingReply(request, RequestLabels.of(read), failed, route, false);
    forward(to, refusal.standIn(route, message), 1);
  }

  /** The partitions take turns, so that work spreads over the replicas whatever its key. */
  @SuppressWarnings("EnumOrdinal") // Only an index into an array of this process.
  private void forward(LaneId to, PendingReply refusal, int tries) {
    PendingRequest request = refusal.request();
    List<Header> headers = request.headers(HeaderNames.ECHOED);
    // In the record's own order, since the last of two such headers decides.
    for (Header header : request.record().headers()) {
      if (HeaderNames.ROUTING.contains(header.key())) {
        headers.add(header);
      }
    }
    headers.add(request.origin().toHeader());
    String topic = kafka.topic(to);
    ProducerProfile profile = router.results().profile();
    int turn = firstTurn + turns.getAndIncrement(to.ordinal());
    int partition = Math.floorMod(turn, writer.partitionsOf(topic, profile));
    Runnable count = metrics.forwarded(request.lane());
    writer.write(
        new ProducerRecord<>(
            topic, partition, request.record().key(), request.record().value(), headers),
        profile,
        (stored, exception) -> {
          if (exception == null) {
            count.run();
            request.complete();
          } else {
            retries.run(() -> recoverForward(to, refusal, tries, exception));
          }
        });
  }

  private void recoverForward(LaneId to, PendingReply refusal, int tries, Exception exception) {
    retries.report(kafka.topic(to), exception);
    if (refusal.request().isRevoked()) {
      refusal.request().abandon();
    } else if (SendFailure.of(exception) == SendFailure.UNAVAILABLE) {
      retries.backOff(tries, () -> forward(to, refusal, tries + 1));
    } else {
      deliver(refusal);
    }
  }

  private void deliver(PendingReply reply) {
    Delivery delivery = admit(reply);
    if (delivery != null) {
      delivery.write();
    }
  }

  private @Nullable Delivery admit(PendingReply reply) {
    if (!reply.route().isReplyTopic()) {
      return new Delivery(reply, null);
    }
    CircuitBreaker.Write write =
        breaker.admit(
            reply.route().destination(),
            reply.request().batch()::isInFullWindow,
            () -> divert(reply));
    return write == null ? null : new Delivery(reply, write);
  }

  /** Says on the results topic that the reply topic did not take the result. */
  private void divert(PendingReply reply) {
    String message = "Kafka would not take the result on " + reply.route().topic();
    deliver(reply.standIn(router.results(), message));
  }

  /** One reply, through all its tries. */
  private final class Delivery implements Outgoing, Callback {
    private final PendingReply reply;
    private final CircuitBreaker.@Nullable Write guarded;
    private final Runnable count;
    private final Batch batch;
    private @Nullable ProducerRecord<byte[], byte[]> encoded;
    private int tries;
    private int bytes;

    Delivery(PendingReply reply, CircuitBreaker.@Nullable Write guarded) {
      this.reply = reply;
      this.guarded = guarded;
      PendingRequest request = reply.request();
      batch = request.batch();
      count =
          metrics.answered(
              request.lane(), request.origin().timestamp(), reply.labels(), reply.result());
    }

    void write() {
      encode();
      send();
    }

    @Override
    public void encode() {
      encoded = reply.toRecord();
    }

    @Override
    public void send() {
      ProducerRecord<byte[], byte[]> record = requireNonNull(encoded);
      encoded = null; // The producer keeps a copy.
      tries++;
      bytes = record.value().length;
      ProducerProfile profile = reply.route().profile();
      writer.write(
          record, batch.records().size() >= BACKLOG ? profile.forBacklog() : profile, this);
    }

    @Override
    public void onCompletion(@Nullable RecordMetadata stored, @Nullable Exception exception) {
      if (exception != null) {
        retries.run(() -> recover(exception));
        return;
      }
      if (guarded != null) {
        guarded.stored();
      }
      if (end()) {
        count.run();
        batch.completeOne();
      }
    }

    private void recover(Exception exception) {
      SendFailure failure = SendFailure.of(exception);
      if (guarded == null || failure != SendFailure.UNAVAILABLE || tries > UNREPORTED_TRIES) {
        retries.report(reply.route().topic(), exception);
      }
      if (reply.request().isRevoked()) {
        endWith(reply.request()::abandon);
      } else if (failure == SendFailure.TOO_LARGE && !reply.isStandIn()) {
        endWith(() -> deliver(reply.tooLarge(bytes)));
      } else if (failure != SendFailure.UNAVAILABLE && guarded != null) {
        endWith(() -> divert(reply));
      } else if (guarded == null || guarded.isPending()) {
        // The destination may have been deleted since it was looked up.
        var unused =
            router
                .find(reply.request().record().headers())
                .thenAccept(now -> retries.backOff(tries, () -> retry(now)));
      }
    }

    private void retry(Route now) {
      InvalidInput mistake = now.mistake();
      boolean namesDestination = reply.route().isReplyTopic() || reply.route().partition() != null;
      if (mistake != null && namesDestination) {
        endWith(() -> deliver(reply.invalid(now, mistake)));
      } else {
        write();
      }
    }

    private void endWith(Runnable sequel) {
      if (end()) {
        sequel.run();
      }
    }

    @Override
    public boolean end() {
      return guarded == null || guarded.end();
    }
  }
}
