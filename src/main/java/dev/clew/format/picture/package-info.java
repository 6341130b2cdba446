/** Scenes drawn on a terminal and as SVG. */
@NullMarked
package dev.clew.format.picture;

import org.jspecify.annotations.NullMarked;
