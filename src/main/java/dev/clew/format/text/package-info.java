/**
 * Puzzles in text files. {@link dev.clew.format.text.TextFile} detects a file's format and picks
 * its reader, which makes the same request that JSON would.
 */
@NullMarked
package dev.clew.format.text;

import org.jspecify.annotations.NullMarked;
