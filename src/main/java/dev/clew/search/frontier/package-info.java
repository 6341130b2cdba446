/** The layers of a breadth-first search whose moves can be taken back. */
@NullMarked
package dev.clew.search.frontier;

import org.jspecify.annotations.NullMarked;
