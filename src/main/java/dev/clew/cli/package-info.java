/** The command line: one class a command. */
@NullMarked
package dev.clew.cli;

import org.jspecify.annotations.NullMarked;
