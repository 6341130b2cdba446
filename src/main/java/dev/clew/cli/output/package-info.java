/** What the commands print: results, tables and progress. */
@NullMarked
package dev.clew.cli.output;

import org.jspecify.annotations.NullMarked;
