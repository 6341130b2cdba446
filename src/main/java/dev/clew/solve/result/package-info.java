/** What a request is answered with. */
@NullMarked
package dev.clew.solve.result;

import org.jspecify.annotations.NullMarked;
