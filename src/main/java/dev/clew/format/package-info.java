/** What the formats share: the requests that a file is cut into. */
@NullMarked
package dev.clew.format;

import org.jspecify.annotations.NullMarked;
