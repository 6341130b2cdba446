/** What is checked before the service starts. */
@NullMarked
package dev.clew.service.startup;

import org.jspecify.annotations.NullMarked;
