package dev.clew.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.clew.cli.command.CompareCommand;
import dev.clew.cli.command.CompletionCommand;
import dev.clew.cli.command.SolveCommand;
import dev.clew.cli.command.TablesCommand;
import dev.clew.cli.command.check.CheckCommand;
import dev.clew.cli.command.generate.GenerateCommand;
import dev.clew.cli.demo.DemoCommand;
import dev.clew.cli.output.Terminal;
import dev.clew.cli.remote.BrokerCommand;
import dev.clew.cli.remote.CancelCommand;
import dev.clew.cli.remote.LoadCommand;
import dev.clew.cli.remote.SendCommand;
import dev.clew.cli.remote.ServeCommand;
import io.quarkus.runtime.annotations.QuarkusMain;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;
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
          SolveCommand.class,
          CheckCommand.class,
          GenerateCommand.class,
          CompareCommand.class,
          DemoCommand.class,
          ServeCommand.class,
          SendCommand.class,
          CancelCommand.class,
          LoadCommand.class,
          BrokerCommand.class,
          TablesCommand.class,
          CompletionCommand.class,
          CommandLine.HelpCommand.class);

  Clew() {}

  public static void main(String... args) {
    System.setOut(new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8));
    System.setErr(new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8));
    int status;
    try {
      Optional<SolveCommand> plain = SolveCommand.ofPlainCall(args);
      status =
          plain.isPresent() ? plain.get().call() : commandLine(commandsFor(args)).execute(args);
    } catch (InterruptedException | RuntimeException | Error e) {
      status = failure(e);
    }
    System.exit(status);
  }

  static CommandLine commandLine() {
    return commandLine(COMMANDS);
  }

  private static CommandLine commandLine(List<Class<?>> commands) {
    CommandLine clew = new CommandLine(new Clew());
    commands.forEach(clew::addSubcommand);
    return clew.setOut(new PrintWriter(System.out, true, UTF_8))
        .setErr(new PrintWriter(System.err, true, UTF_8))
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setParameterExceptionHandler((e, args) -> wrongCall(e))
        .setExecutionExceptionHandler((e, command, parsed) -> failure(e));
  }

  /** Modelling a command takes time, so only a help command gets any but itself. */
  private static List<Class<?>> commandsFor(String... args) {
    for (Class<?> command : COMMANDS) {
      Command about = command.getAnnotation(Command.class);
      if (args.length > 0 && about.name().equals(args[0]) && !about.helpCommand()) {
        return List.of(command);
      }
    }
    return COMMANDS;
  }

  private static int wrongCall(ParameterException e) {
    CommandLine command = e.getCommandLine();
    PrintWriter err = command.getErr();
    if (command.getParseResult().originalArgs().isEmpty()) {
      command.usage(err);
      return ExitCode.USAGE;
    }
    err.println("clew: " + e.getMessage());
    UnmatchedArgumentException.printSuggestions(e, err);
    err.println("Try '" + command.getCommandSpec().qualifiedName() + " --help'.");
    return ExitCode.USAGE;
  }

  private static int failure(Throwable failure) {
    // A reader such as head, which has seen enough, needs no telling.
    if (!explain(failure).endsWith("Broken pipe")) {
      Terminal.warn(explain(failure));
    }
    if (System.getenv("CLEW_DEBUG") != null) {
      failure.printStackTrace(System.err);
    }
    return ExitCode.SOFTWARE;
  }

  static String explain(Throwable failure) {
    Throwable cause = failure.getCause();
    String message = failure.getMessage();
    // A wrapper with nothing to say, such as a future's, has its cause's class for a message.
    if (cause != null && (message == null || message.equals(cause.toString()))) {
      return explain(cause);
    }
    if (failure instanceof OutOfMemoryError) {
      return "Out of memory. Give Java more, as in CLEW_JAVA_OPTS=-Xmx4g.";
    }
    if (message == null || isBug(failure)) {
      return "A fault in Clew itself. CLEW_DEBUG=1 shows where.";
    }
    return message.replaceAll("\\s*\\R\\s*", " ");
  }

  private static boolean isBug(Throwable failure) {
    return failure instanceof Error
        || failure instanceof NullPointerException
        || failure instanceof ClassCastException
        || failure instanceof IndexOutOfBoundsException;
  }

  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"clew " + Clew.class.getPackage().getImplementationVersion()};
    }
  }
}
