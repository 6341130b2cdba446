/** What the service tells Prometheus. */
@NullMarked
package dev.clew.service.metrics;

import org.jspecify.annotations.NullMarked;
