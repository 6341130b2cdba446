asyncapi: 3.0.0
info:
  title: Clew
  version: 0.1.0
  description: >-
    Solves puzzles exactly. Every request gets a result at least once, in no particular order.
    Topics and the consumer group have their default names here.
defaultContentType: application/json

channels:
  requests:
    address: puzzle-requests
    messages:
      request:
        $ref: '#/components/messages/request'
  results:
    address: puzzle-results
    description: Where a result goes unless its request's headers name another topic.
    messages:
      result:
        $ref: '#/components/messages/result'

operations:
  solve:
    action: receive
    channel:
      $ref: '#/channels/requests'
    bindings:
      kafka:
        groupId:
          type: string
          const: clew
    reply:
      channel:
        $ref: '#/channels/results'

components:
  messages:
    request:
      summary: One puzzle. A record with a null value gets no result.
      payload:
        $ref: request.schema.json
      headers:
        type: object
        properties:
          kafka_correlationId:
            $ref: '#/components/schemas/echoed'
          REPLY_CORRELATION_ID:
            $ref: '#/components/schemas/echoed'
          traceparent:
            $ref: '#/components/schemas/echoed'
          tracestate:
            $ref: '#/components/schemas/echoed'
          kafka_replyTopic:
            $ref: '#/components/schemas/replyTopic'
          REPLY_TOPIC:
            $ref: '#/components/schemas/replyTopic'
          kafka_replyPartition:
            $ref: '#/components/schemas/replyPartition'
          REPLY_PARTITION:
            $ref: '#/components/schemas/replyPartition'
    result:
      summary: The answer. Its key is the request's key, or else the request's id.
      payload:
        $ref: result.schema.json
      headers:
        type: object
        properties:
          kafka_correlationId:
            $ref: '#/components/schemas/echoed'
          REPLY_CORRELATION_ID:
            $ref: '#/components/schemas/echoed'
          traceparent:
            $ref: '#/components/schemas/echoed'
          tracestate:
            $ref: '#/components/schemas/echoed'

  schemas:
    echoed:
      type: string
      format: binary
      description: Copied from the request to its result, byte for byte.
    replyTopic:
      type: string
      description: The topic for the result. It must exist, and match CLEW_REPLY_TOPICS.
    replyPartition:
      type: string
      format: binary
      description: The partition for the result, as four bytes, big-endian.
