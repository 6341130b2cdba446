/** What tests share: the packaged product as a process, and brokers to run it against. */
@NullMarked
package dev.clew.testing;

import org.jspecify.annotations.NullMarked;
