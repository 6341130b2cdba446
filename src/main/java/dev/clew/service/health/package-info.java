/** The probes, and the watches on the cluster, on progress and on threads that feed them. */
@NullMarked
package dev.clew.service.health;

import org.jspecify.annotations.NullMarked;
