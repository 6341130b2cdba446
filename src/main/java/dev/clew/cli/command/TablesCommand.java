package dev.clew.cli.command;

import dev.clew.cli.output.Progress;
import dev.clew.cli.output.TableNotices;
import dev.clew.puzzle.Kind;
import dev.clew.solve.kinds.Kinds;
import dev.clew.tables.Table;
import dev.clew.tables.Tables;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import me.tongfei.progressbar.ProgressBar;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(
    name = "tables",
    description = "Manages the lookup tables.",
    synopsisSubcommandLabel = "COMMAND",
    footerHeading = "%nExample:%n",
    footer = "  clew tables build",
    subcommands = TablesCommand.Build.class)
public final class TablesCommand implements Runnable {
  @Spec private CommandSpec spec;

  @Override
  public void run() {
    throw new ParameterException(spec.commandLine(), "tables needs a command: clew tables build");
  }

  @Command(
      name = "build",
      description = {
        "Builds the lookup tables, the large one for the 15-puzzle included.",
        "Those already stored are checked, and built again only if damaged. They go to"
            + " CLEW_TABLE_DIR, else to your cache folder, and take 240 MB."
      },
      footerHeading = "%nExample:%n",
      footer = "  CLEW_TABLE_DIR=/var/cache/clew clew tables build")
  static final class Build implements Callable<Integer> {
    private static final double MEGABYTE = 1e6;

    /** Nothing else runs here, so a table and its building may have most of the heap. */
    private final long heapBytes = Runtime.getRuntime().maxMemory() / 10 * 9;

    private final Path folder = Tables.defaultFolder();

    @Override
    public Integer call() throws IOException {
      List<Table> all = new ArrayList<>();
      for (Kind kind : Kinds.all()) {
        all.addAll(kind.everydayTables());
        all.addAll(kind.largeTables());
      }
      for (Table table : all) {
        store(table);
      }
      double megabytes = all.stream().mapToLong(Table::bytes).sum() / MEGABYTE;
      System.out.printf(Locale.ROOT, "%d tables, %.0f MB, in %s%n", all.size(), megabytes, folder);
      return ExitCode.OK;
    }

    private void store(Table table) throws IOException {
      Report report = new Report();
      // A cache of its own, so that each table leaves the heap before the next is built.
      Tables tables = new Tables(folder, heapBytes, report);
      long began = System.nanoTime();
      if (tables.loadIfStored(table) == null) {
        if (!tables.hasRoomFor(table)) {
          throw new IOException(
              "the heap is too small to build " + table.name() + "; set CLEW_JAVA_OPTS=-Xmx512m");
        }
        tables.get(table);
      }
      if (report.failure != null) {
        throw new IOException(TableNotices.cannotKeep(table, folder, report.failure));
      }
      String state =
          report.bar == null
              ? "already stored"
              : String.format(Locale.ROOT, "built in %.1f s", (System.nanoTime() - began) / 1e9);
      System.out.printf(
          Locale.ROOT, "%-22s %6.1f MB  %s%n", table.name(), table.bytes() / MEGABYTE, state);
    }
  }

  /** Shows one table's progress, and remembers how it went. */
  private static final class Report extends TableNotices {
    private static final int PERCENT = 100;

    private @Nullable ProgressBar bar;
    private @Nullable String failure;

    @Override
    public void building(Table table) {
      bar = Progress.bar(table.name(), PERCENT);
    }

    @Override
    public void progress(Table table, double done) {
      if (bar != null) {
        bar.stepTo((long) (done * PERCENT));
      }
    }

    @Override
    public void built(Table table) {
      if (bar != null) {
        bar.close();
      }
    }

    @Override
    public void notStored(Table table, Path folder, String reason) {
      failure = reason;
    }
  }
}
