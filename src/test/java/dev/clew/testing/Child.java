package dev.clew.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** A process that a test started. Its output is kept under {@code target/children}. */
public final class Child implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofMinutes(3);

  private final Process process;
  private final Path folder;

  private Child(Process process, Path folder) {
    this.process = process;
    this.folder = folder;
  }

  /** The child runs on this JVM's Java, and sees none of the user's own Kafka settings. */
  public static Child start(List<String> command, Map<String, String> environment, String input) {
    try {
      Path folder =
          Files.createTempDirectory(Files.createDirectories(Path.of("target", "children")), "");
      ProcessBuilder builder =
          new ProcessBuilder(command)
              .redirectInput(Files.writeString(folder.resolve("in"), input).toFile())
              .redirectOutput(folder.resolve("out").toFile())
              .redirectError(folder.resolve("err").toFile());
      builder.environment().keySet().removeIf(name -> name.matches("KAFKA_.*|CLEW_(?!TABLE_).*"));
      builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
      builder.environment().put("QUARKUS_HTTP_HOST", "127.0.0.1");
      builder.environment().putAll(environment);
      Child child = new Child(builder.start(), folder);
      Runtime.getRuntime().addShutdownHook(new Thread(child::kill));
      return child;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public Process process() {
    return process;
  }

  public String out() {
    return read("out");
  }

  public String err() {
    return read("err");
  }

  /** Standard output, then standard error. */
  public String output() {
    return out() + err();
  }

  /** Waits for the text on either stream, and fails at once if the process ends without it. */
  public Child awaitOutput(String text) {
    await("'" + text + "' in " + folder)
        .atMost(PATIENCE)
        .until(() -> !process.isAlive() || output().contains(text));
    if (!output().contains(text)) {
      throw new AssertionError("Ended without saying '" + text + "':\n" + output());
    }
    return this;
  }

  public int awaitExit() {
    await("the end of " + folder)
        .atMost(PATIENCE)
        .pollInterval(Duration.ofMillis(10))
        .until(() -> !process.isAlive());
    return process.exitValue();
  }

  /** Sends SIGTERM, and returns the exit status. */
  public int terminate() {
    process.destroy();
    return awaitExit();
  }

  /** Sends a signal by name: {@code STOP}, {@code CONT}, {@code INT}. */
  public void signal(String name) {
    try {
      new ProcessBuilder("sh", "-c", "kill -s " + name + " " + process.pid())
          .start()
          .onExit()
          .join();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Sends SIGKILL, to the process and to those that it started. */
  public void kill() {
    if (process.isAlive()) {
      List<ProcessHandle> descendants = process.descendants().toList();
      process.destroyForcibly().onExit().join();
      descendants.forEach(ProcessHandle::destroyForcibly);
    }
  }

  @Override
  public void close() {
    kill();
  }

  private String read(String name) {
    try {
      return new String(Files.readAllBytes(folder.resolve(name)), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
