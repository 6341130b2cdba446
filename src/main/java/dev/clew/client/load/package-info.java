/** What {@code clew load} sends, and the latencies that it measures. */
@NullMarked
package dev.clew.client.load;

import org.jspecify.annotations.NullMarked;
