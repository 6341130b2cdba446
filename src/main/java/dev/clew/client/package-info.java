/** The other end of the topics: sends requests to a running service, and reads its results. */
@NullMarked
package dev.clew.client;

import org.jspecify.annotations.NullMarked;
