/** The list of puzzle kinds: the one place that knows them all. */
@NullMarked
package dev.clew.solve.kinds;

import org.jspecify.annotations.NullMarked;
