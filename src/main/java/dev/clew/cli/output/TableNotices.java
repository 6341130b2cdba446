package dev.clew.cli.output;

import dev.clew.tables.Table;
import dev.clew.tables.Tables;
import java.nio.file.Path;

/** Tells someone who is solving puzzles what the lookup tables need them to know. */
public class TableNotices implements Tables.Listener {
  @Override
  public void building(Table table) {
    if (Terminal.hasStandardError()) {
      Terminal.warn("building the table " + table.name() + ", once");
    }
  }

  @Override
  public void damaged(Table table, Path file) {
    Terminal.warn("the table " + file + " is damaged, and counts as missing");
  }

  @Override
  public void notStored(Table table, Path folder, String reason) {
    Terminal.warn(cannotKeep(table, folder, reason));
  }

  public static String cannotKeep(Table table, Path folder, String reason) {
    return "cannot keep the table %s in %s (%s); set CLEW_TABLE_DIR to a folder that has room"
        .formatted(table.name(), folder, reason);
  }

  @Override
  public void largeTablesWouldHelp() {
    Terminal.warn("boards like this are solved faster once you have run: clew tables build");
  }
}
