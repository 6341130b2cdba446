/** Pictures as animated SVG. */
@NullMarked
package dev.clew.format.picture.svg;

import org.jspecify.annotations.NullMarked;
