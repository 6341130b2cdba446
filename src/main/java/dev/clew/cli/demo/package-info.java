/** A broker, the service and the examples, in one command. */
@NullMarked
package dev.clew.cli.demo;

import org.jspecify.annotations.NullMarked;
