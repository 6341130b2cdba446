/** Takes records from Kafka. Only this package knows the Quarkus messaging connector. */
@NullMarked
package dev.clew.service.intake;

import org.jspecify.annotations.NullMarked;
