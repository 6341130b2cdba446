/** The general algorithms, each written once for every state space. */
@NullMarked
package dev.clew.search.algorithm;

import org.jspecify.annotations.NullMarked;
