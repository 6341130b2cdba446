/** A real Apache Kafka in this process, for trying Clew and testing it with no Docker. */
@NullMarked
package dev.clew.broker;

import org.jspecify.annotations.NullMarked;
