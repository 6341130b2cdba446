/** Questions about all of a state space's paths, and not just a best one. */
@NullMarked
package dev.clew.search.analysis;

import org.jspecify.annotations.NullMarked;
