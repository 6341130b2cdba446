/** Solves a whole input on several threads, and keeps its order. */
@NullMarked
package dev.clew.cli.batch;

import org.jspecify.annotations.NullMarked;
