/** Checks the settings, the broker and the ACLs, and creates topics, before Quarkus boots. */
@NullMarked
package dev.clew.service.startup;

import org.jspecify.annotations.NullMarked;
