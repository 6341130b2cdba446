/** The commands that work in this process, with no broker. */
@NullMarked
package dev.clew.cli.command;

import org.jspecify.annotations.NullMarked;
