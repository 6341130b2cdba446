/** The commands that use Kafka. */
@NullMarked
package dev.clew.cli.remote;

import org.jspecify.annotations.NullMarked;
