/** From the files and options on a command line to requests. */
@NullMarked
package dev.clew.cli.input;

import org.jspecify.annotations.NullMarked;
