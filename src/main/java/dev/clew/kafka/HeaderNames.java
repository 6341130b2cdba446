package dev.clew.kafka;

import java.util.List;

/** The record headers that the service reads. It ignores all others. */
public final class HeaderNames {
  public static final String SPRING_CORRELATION_ID = "kafka_correlationId";
  public static final String SPRING_REPLY_TOPIC = "kafka_replyTopic";
  public static final String SPRING_REPLY_PARTITION = "kafka_replyPartition";
  public static final String SMALLRYE_CORRELATION_ID = "REPLY_CORRELATION_ID";
  public static final String SMALLRYE_REPLY_TOPIC = "REPLY_TOPIC";
  public static final String SMALLRYE_REPLY_PARTITION = "REPLY_PARTITION";
  public static final String TRACE_PARENT = "traceparent";
  public static final String TRACE_STATE = "tracestate";

  /** On a reply to a NestJS client, which otherwise waits for more replies to the request. */
  public static final String NEST_IS_DISPOSED = "kafka_nest-is-disposed";

  /** Copied from a request to its result, byte for byte. */
  public static final List<String> ECHOED =
      List.of(SPRING_CORRELATION_ID, SMALLRYE_CORRELATION_ID, TRACE_PARENT, TRACE_STATE);

  /**
   * The headers that route a result. They are never echoed, because SmallRye's client would take
   * such a result for a request.
   */
  public static final List<String> ROUTING =
      List.of(
          SPRING_REPLY_TOPIC,
          SPRING_REPLY_PARTITION,
          SMALLRYE_REPLY_TOPIC,
          SMALLRYE_REPLY_PARTITION);

  /** On forwarded requests only: where and when the request first arrived. */
  public static final String ORIGIN = "clew_origin";

  private HeaderNames() {}
}
