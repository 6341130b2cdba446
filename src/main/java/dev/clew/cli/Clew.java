package dev.clew.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.quarkus.runtime.annotations.QuarkusMain;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/**
 * The {@code clew} command. It is plain picocli: only {@code serve} boots Quarkus, which takes
 * longer than most commands do in all.
 *
 * <p>A command returns its exit status. It throws {@link ParameterException} for a wrong call
 * (status 2); any other exception's message is printed as one line (status 1).
 */
@QuarkusMain
@Command(
    name = "clew",
    description = "Solves puzzles exactly, here or as a Kafka service.",
    synopsisSubcommandLabel = "COMMAND",
    mixinStandardHelpOptions = true,
    versionProvider = Clew.Version.class,
    scope = ScopeType.INHERIT)
public final class Clew {
  /** The subcommands, in the order that help shows them. */
  private static final List<Class<?>> COMMANDS =
      List.of(
          // One a line.
          SolveCommand.class,
          CheckCommand.class,
          CompareCommand.class,
          ServeCommand.class,
          BrokerCommand.class,
          CommandLine.HelpCommand.class);

  Clew() {}

  public static void main(String... args) {
    System.setOut(new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8));
    System.setErr(new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8));
    System.exit(commandLine().execute(args));
  }

  static CommandLine commandLine() {
    CommandLine clew = new CommandLine(new Clew());
    COMMANDS.forEach(clew::addSubcommand);
    return clew.setOut(new PrintWriter(System.out, true, UTF_8))
        .setErr(new PrintWriter(System.err, true, UTF_8))
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setParameterExceptionHandler((e, args) -> wrongCall(e))
        .setExecutionExceptionHandler((e, command, parsed) -> failure(e, command));
  }

  private static int wrongCall(ParameterException e) {
    CommandLine command = e.getCommandLine();
    PrintWriter err = command.getErr();
    err.println("clew: " + e.getMessage());
    UnmatchedArgumentException.printSuggestions(e, err);
    err.println("Try '" + command.getCommandSpec().qualifiedName() + " --help'.");
    return ExitCode.USAGE;
  }

  private static int failure(Exception e, CommandLine command) {
    command.getErr().println("clew: " + e.getMessage());
    return ExitCode.SOFTWARE;
  }

  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"clew " + Clew.class.getPackage().getImplementationVersion()};
    }
  }
}
