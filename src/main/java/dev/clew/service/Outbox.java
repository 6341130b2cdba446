package dev.clew.service;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.clew.format.json.ResultJson;
import dev.clew.kafka.HeaderNames;
import dev.clew.kafka.KafkaSettings;
import dev.clew.puzzle.InvalidInput;
import dev.clew.solve.Submission;
import dev.clew.solve.result.Part;
import dev.clew.solve.result.Result;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.header.internals.RecordHeader;

/**
 * Sees each job to its end: the broker stores its result, or its copy on the slow topic, or a short
 * {@code FAILED} in place of one that it will never take. Until then it tries again.
 */
final class Outbox {
  /** A stand-in keeps no id, meta, key or header longer than this, as any may be to blame. */
  private static final int LONGEST_PART = 1024;

  private final KafkaSettings kafka;
  private final Sender sender;
  private final Routes routes;
  private final Metrics metrics;
  private final AtomicInteger turn = new AtomicInteger(ThreadLocalRandom.current().nextInt());

  /** A result on its way. A stand-in is the {@code FAILED} that replaces a refused record. */
  private record Letter(Job job, Answer answer, Route route, boolean isStandIn) {}

  Outbox(KafkaSettings kafka, Sender sender, Routes routes, Metrics metrics) {
    this.kafka = kafka;
    this.sender = sender;
    this.routes = routes;
    this.metrics = metrics;
  }

  void publish(Job job, Answer answer, Route route) {
    send(new Letter(job, answer, route, false), false);
  }

  /** The slow topic's partitions take turns, so that work spreads whatever its key. */
  void forward(Job job, Submission request, Route route) {
    String message = "the request needs a long search, and Kafka would not take it on the topic ";
    Result failed = Result.failed(request.id(), request.meta(), message + kafka.slowTopic(), null);
    forward(job, new Letter(job, Answer.to(request, failed), route, true), false);
  }

  private void forward(Job job, Letter standIn, boolean again) {
    List<Header> headers = job.headers(HeaderNames.ECHOED);
    headers.addAll(job.headers(HeaderNames.ROUTING));
    headers.add(new RecordHeader(HeaderNames.ORIGIN, job.origin().toHeader()));
    String topic = kafka.slowTopic();
    int partition = Math.floorMod(turn.getAndIncrement(), sender.partitions(topic));
    metrics.noteForwarded(job);
    sender.send(
        job,
        new ProducerRecord<>(topic, partition, job.record().key(), job.record().value(), headers),
        again,
        failure -> {
          if (failure == SendFailure.UNAVAILABLE) {
            later(job, () -> forward(job, standIn, true));
          } else {
            send(standIn, true);
          }
        });
  }

  private void send(Letter letter, boolean again) {
    ProducerRecord<byte[], byte[]> record = recordOf(letter);
    int bytes = record.value().length;
    metrics.noteAnswer(letter.job, letter.answer);
    sender.send(letter.job, record, again, failure -> recover(letter, failure, bytes));
  }

  private void recover(Letter letter, SendFailure failure, int bytes) {
    String topic = letter.route.topic();
    if (failure == SendFailure.TOO_LARGE && !letter.isStandIn) {
      send(standIn(letter, letter.route, tooLarge(letter.answer.result(), bytes)), true);
    } else if (failure != SendFailure.UNAVAILABLE && !topic.equals(kafka.resultTopic())) {
      send(standIn(letter, routes.usual(), "Kafka would not take the result on " + topic), true);
    } else {
      // The destination may have been deleted since it was looked up.
      var unused =
          routes
              .find(letter.job.record().headers())
              .thenAccept(now -> later(letter.job, () -> send(rerouted(letter, now), true)));
    }
  }

  private void later(Job job, Runnable retry) {
    sender.later(() -> (job.isCancelled() ? (Runnable) job::abandon : retry).run());
  }

  private static Letter rerouted(Letter letter, Route now) {
    InvalidInput mistake = now.mistake();
    if (mistake == null) {
      return letter;
    }
    Result result = letter.answer.result();
    Answer invalid = letter.answer.with(Result.invalid(result.id(), result.meta(), mistake));
    return new Letter(letter.job, invalid, now, letter.isStandIn);
  }

  private static Letter standIn(Letter letter, Route route, String message) {
    Result result = letter.answer.result();
    Result failed = Result.failed(result.id(), result.meta(), message, null);
    return new Letter(letter.job, letter.answer.with(failed), route, true);
  }

  private static String tooLarge(Result result, int bytes) {
    Part.Solution solution = result.solution();
    String moves =
        solution == null ? "" : ", with a solution of " + solution.moves().size() + " moves";
    return "the result is larger than Kafka takes: %s bytes%s; raise the topic's max.message.bytes"
        .formatted(bytes, moves);
  }

  private static ProducerRecord<byte[], byte[]> recordOf(Letter letter) {
    Origin origin = letter.job.origin();
    Result result = letter.answer.result();
    byte[] key = letter.job.record().key();
    List<Header> headers = letter.job.headers(HeaderNames.ECHOED);
    if (letter.isStandIn) {
      result = shortened(result, origin);
      key = key != null && key.length <= LONGEST_PART ? key : null;
      headers.removeIf(header -> header.value().length > LONGEST_PART);
    }
    var source = new Part.Source(origin.topic(), origin.partition(), origin.offset(), 0);
    return new ProducerRecord<>(
        letter.route.topic(),
        letter.route.partition(),
        key == null ? result.id().getBytes(UTF_8) : key,
        ResultJson.write(result.with(source)),
        headers);
  }

  private static Result shortened(Result result, Origin origin) {
    String id = result.id().length() <= LONGEST_PART ? result.id() : origin.position();
    String meta = result.meta();
    meta = meta != null && meta.length() <= LONGEST_PART ? meta : null;
    return new Result(
        id, result.status(), result.error() == null ? List.of() : List.of(result.error()), meta);
  }
}
