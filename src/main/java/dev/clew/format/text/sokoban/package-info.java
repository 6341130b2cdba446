/** Packs of Sokoban levels: XSB and SOK, which are text, and SLC, which is XML. */
@NullMarked
package dev.clew.format.text.sokoban;

import org.jspecify.annotations.NullMarked;
