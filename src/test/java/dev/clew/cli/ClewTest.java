package dev.clew.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.concurrent.CompletionException;
import org.junit.jupiter.api.Test;

class ClewTest {
  @Test
  void everyCommandsHelpHasAnExample() {
    assertThat(Clew.commandLine().getSubcommands().values())
        .filteredOn(command -> !command.getCommandName().equals("help"))
        .hasSizeGreaterThan(5)
        .allSatisfy(
            command ->
                assertThat(command.getUsageMessage())
                    .containsPattern("(?s)Examples?:.*clew " + command.getCommandName()));
  }

  @Test
  void aFailureIsOneLineWithNoClassName() {
    assertThat(Clew.explain(new CompletionException(new IOException("The disk\n  is full."))))
        .isEqualTo("The disk is full.");
    assertThat(Clew.explain(new OutOfMemoryError("Java heap space"))).contains("-Xmx");
    assertThat(Clew.explain(new NullPointerException("Cannot invoke java.lang.String.length()")))
        .doesNotContain("java.lang")
        .contains("CLEW_DEBUG");
  }
}
