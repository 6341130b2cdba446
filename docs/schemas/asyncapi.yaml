asyncapi: 3.0.0
info:
  title: Clew
  version: 0.2.0
  description: >-
    Solves puzzles exactly. Every request gets a result at least once, in no particular order.
    Topics and consumer groups have their default names here.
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
  cancels:
    address: puzzle-requests-cancel
    description: Every replica reads all of it, in no consumer group.
    messages:
      cancel:
        $ref: '#/components/messages/cancel'
  short:
    address: puzzle-requests-short
    description: Requests that allow themselves a second or less. Only the service writes here.
    messages:
      forwarded:
        $ref: '#/components/messages/forwarded'
  medium:
    address: puzzle-requests-medium
    description: Other requests, waiting for a second attempt. Only the service writes here.
    messages:
      forwarded:
        $ref: '#/components/messages/forwarded'
  slow:
    address: puzzle-requests-slow
    description: Requests that need a long search. Only the service writes here.
    messages:
      forwarded:
        $ref: '#/components/messages/forwarded'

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
  cancel:
    action: receive
    summary: The requests that a cancel names are answered with the status CANCELLED.
    channel:
      $ref: '#/channels/cancels'
  solveShort:
    action: receive
    channel:
      $ref: '#/channels/short'
    bindings:
      kafka:
        groupId:
          type: string
          const: clew-short
    reply:
      channel:
        $ref: '#/channels/results'
  solveMedium:
    action: receive
    channel:
      $ref: '#/channels/medium'
    bindings:
      kafka:
        groupId:
          type: string
          const: clew-medium
    reply:
      channel:
        $ref: '#/channels/results'
  solveSlow:
    action: receive
    channel:
      $ref: '#/channels/slow'
    bindings:
      kafka:
        groupId:
          type: string
          const: clew-slow
    reply:
      channel:
        $ref: '#/channels/results'

components:
  messages:
    request:
      summary: >-
        One puzzle. A Schema Registry prefix may come before the JSON. A record with a null value
        gets no result.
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
          kafka_nest-is-disposed:
            type: string
            format: binary
            description: Tells a NestJS client that no further reply will come.
    cancel:
      summary: Cancels every request of this id that was sent before it and is not yet answered.
      payload:
        type: object
        required: [id]
        additionalProperties: false
        properties:
          id:
            type: [string, integer]
            maxLength: 1024
            description: A request's id. A * at the end stands for any text.
    forwarded:
      summary: A request on its way to a later lane, with its key and its routing and echoed headers.
      payload:
        $ref: request.schema.json
      headers:
        type: object
        properties:
          clew_origin:
            type: string
            format: binary
            description: Where and when the request first arrived.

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
      description: The partition for the result, as four bytes, big-endian, or as decimal text.
