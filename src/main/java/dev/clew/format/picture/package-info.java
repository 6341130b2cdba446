/** What is shown of a result: its picture and its summary. */
@NullMarked
package dev.clew.format.picture;

import org.jspecify.annotations.NullMarked;
