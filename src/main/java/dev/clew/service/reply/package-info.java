/** Writes results and forwarded requests to Kafka, and deals with writes that fail. */
@NullMarked
package dev.clew.service.reply;

import org.jspecify.annotations.NullMarked;
