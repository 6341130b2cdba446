/** Arrays, sets and heaps that take their memory from a search. */
@NullMarked
package dev.clew.search.store;

import org.jspecify.annotations.NullMarked;
