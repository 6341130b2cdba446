/** Bytes and text in and out: JSON, judges' formats and pictures. */
@NullMarked
package dev.clew.format;

import org.jspecify.annotations.NullMarked;
