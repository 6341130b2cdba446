package dev.clew.service.reply;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.clew.format.json.ResultJson;
import dev.clew.kafka.HeaderNames;
import dev.clew.puzzle.InvalidInput;
import dev.clew.service.intake.Origin;
import dev.clew.service.intake.PendingRequest;
import dev.clew.service.metrics.RequestLabels;
import dev.clew.solve.result.Part;
import dev.clew.solve.result.Result;
import java.util.List;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.header.internals.RecordHeader;

/**
 * A request's result, and where it goes.
 *
 * @param isStandIn whether it is the short {@code FAILED} that replaces a record which Kafka would
 *     not take
 */
record PendingReply(
    PendingRequest request, RequestLabels labels, Result result, Route route, boolean isStandIn) {
  /** A stand-in drops any id, meta, key or header longer than this: it may be why Kafka refused. */
  private static final int LONGEST_PART = 1024;

  PendingReply standIn(Route to, String message) {
    String id = result.id().length() <= LONGEST_PART ? result.id() : request.origin().position();
    String meta = result.meta();
    meta = meta != null && meta.length() <= LONGEST_PART ? meta : null;
    return new PendingReply(request, labels, Result.failed(id, meta, message, null), to, true);
  }

  PendingReply tooLarge(int bytes) {
    Part.Solution solution = result.solution();
    String moves = solution == null ? "" : ", with a solution of " + solution.length() + " moves";
    return standIn(
        route,
        "the result is larger than Kafka takes: %s bytes%s; raise the topic's max.message.bytes"
            .formatted(bytes, moves));
  }

  /** For a destination that turned out to be wrong after the search. */
  PendingReply invalid(Route to, InvalidInput mistake) {
    return new PendingReply(
        request, labels, Result.invalid(result.id(), result.meta(), mistake), to, isStandIn);
  }

  ProducerRecord<byte[], byte[]> toRecord() {
    byte[] key = request.record().key();
    List<Header> headers = request.headers(HeaderNames.ECHOED);
    if (isStandIn) {
      key = key != null && key.length <= LONGEST_PART ? key : null;
      headers.removeIf(header -> header.value().length > LONGEST_PART);
    }
    if (route.partition() != null && isFromNest()) {
      headers.add(new RecordHeader(HeaderNames.NEST_IS_DISPOSED, new byte[1]));
    }
    return new ProducerRecord<>(
        route.topic(),
        route.partition(),
        key == null ? result.id().getBytes(UTF_8) : key,
        ResultJson.write(result.with(source())),
        headers);
  }

  /** NestJS uses Spring's header names, but writes the partition as text. */
  private boolean isFromNest() {
    Header partition = request.record().headers().lastHeader(HeaderNames.SPRING_REPLY_PARTITION);
    return partition != null && Router.isDecimal(partition.value());
  }

  private Part.Source source() {
    Origin origin = request.origin();
    long ageMicros = (System.currentTimeMillis() - origin.timestamp()) * 1000;
    Part.Stats stats = result.stats();
    long waitMicros = Math.max(0, ageMicros - (stats == null ? 0 : stats.solveNanos() / 1000));
    return new Part.Source(origin.topic(), origin.partition(), origin.offset(), waitMicros);
  }
}
