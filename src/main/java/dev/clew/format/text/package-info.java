/** Puzzles in text files: which format a file is in, and a reader for each. */
@NullMarked
package dev.clew.format.text;

import org.jspecify.annotations.NullMarked;
