/** A state space, and the record of one search in it. */
@NullMarked
package dev.clew.search;

import org.jspecify.annotations.NullMarked;
