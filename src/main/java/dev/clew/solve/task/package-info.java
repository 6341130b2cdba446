/** One class for each thing that a request can ask. */
@NullMarked
package dev.clew.solve.task;

import org.jspecify.annotations.NullMarked;
