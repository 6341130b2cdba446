/** Finds a start of a given par. */
@NullMarked
package dev.clew.solve.generate;

import org.jspecify.annotations.NullMarked;
