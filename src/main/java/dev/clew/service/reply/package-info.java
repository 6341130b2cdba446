/**
 * Writes results and forwarded requests to Kafka. The {@link dev.clew.service.reply.Router} finds a
 * result's destination, and the {@link dev.clew.service.reply.Outbox} sends it and handles
 * failures.
 */
@NullMarked
package dev.clew.service.reply;

import org.jspecify.annotations.NullMarked;
