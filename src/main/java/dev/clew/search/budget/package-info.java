/** The time, memory and work that a request may use. */
@NullMarked
package dev.clew.search.budget;

import org.jspecify.annotations.NullMarked;
