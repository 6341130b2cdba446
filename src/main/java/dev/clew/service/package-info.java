/**
 * The Kafka service. A record comes in through {@code intake}, and is tracked in {@code offsets}. A
 * {@link dev.clew.service.Lane}'s worker attempts it, and {@code reply} writes its result or
 * forwards it to another lane. Then its offset is committed.
 */
@NullMarked
package dev.clew.service;

import org.jspecify.annotations.NullMarked;
