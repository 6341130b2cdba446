/** The Kafka service: requests in, two lanes of workers, results out, metrics and health. */
@NullMarked
package dev.clew.service;

import org.jspecify.annotations.NullMarked;
