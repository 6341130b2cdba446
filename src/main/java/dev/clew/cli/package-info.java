/**
 * The command line, with a class for each command. Those that solve in this process are in {@code
 * command}, and those that use Kafka in {@code remote} and {@code demo}. A request passes through
 * {@code input}, {@code batch} and {@code output}.
 */
@NullMarked
package dev.clew.cli;

import org.jspecify.annotations.NullMarked;
