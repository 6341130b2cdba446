/** {@code clew generate}: new puzzles of a given par, as requests or as tests for a judge. */
@NullMarked
package dev.clew.cli.command.generate;

import org.jspecify.annotations.NullMarked;
