package dev.clew.service;

import dev.clew.puzzle.InvalidInput;
import org.jspecify.annotations.Nullable;

/**
 * Where a result goes.
 *
 * @param partition null to let the result's key pick one
 * @param mistake what is wrong with the request's headers. The route then leads to the results
 *     topic, and the result is {@code INVALID}.
 */
record Route(String topic, @Nullable Integer partition, @Nullable InvalidInput mistake) {}
