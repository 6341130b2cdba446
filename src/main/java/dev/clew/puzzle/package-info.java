/** What every puzzle kind provides. Each kind lives in a package of its own below this one. */
@NullMarked
package dev.clew.puzzle;

import org.jspecify.annotations.NullMarked;
