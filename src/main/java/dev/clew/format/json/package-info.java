/** Requests and results as JSON. */
@NullMarked
package dev.clew.format.json;

import org.jspecify.annotations.NullMarked;
