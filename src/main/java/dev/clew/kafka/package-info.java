/** What the service and its clients share: settings, topics and header names. */
@NullMarked
package dev.clew.kafka;

import org.jspecify.annotations.NullMarked;
