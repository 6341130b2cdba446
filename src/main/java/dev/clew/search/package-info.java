/** The general algorithms, a file each, and the limits that they run under. Knows no puzzle. */
@NullMarked
package dev.clew.search;

import org.jspecify.annotations.NullMarked;
