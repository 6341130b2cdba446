/** What every text reader starts from: numbered lines, and the user's options. */
@NullMarked
package dev.clew.format.text.source;

import org.jspecify.annotations.NullMarked;
