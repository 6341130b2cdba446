/** Request in, result out: picks the method and applies the limits. */
@NullMarked
package dev.clew.solve;

import org.jspecify.annotations.NullMarked;
