/** {@code clew check}: proves what a pack of levels claims, and ranks it. */
@NullMarked
package dev.clew.cli.command.check;

import org.jspecify.annotations.NullMarked;
