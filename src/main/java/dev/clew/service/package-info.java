/**
 * The Kafka service, which {@link dev.clew.service.Service} puts together. A record comes in
 * through {@code intake}, and its {@link dev.clew.service.Lane} tracks it in {@code offsets}. A
 * worker runs it through the {@link dev.clew.service.RequestHandler}, and {@code reply} writes its
 * result or forwards it to another lane. Then its offset is committed.
 */
@NullMarked
package dev.clew.service;

import org.jspecify.annotations.NullMarked;
