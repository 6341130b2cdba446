package dev.clew.service;

import dev.clew.tables.Table;
import dev.clew.tables.Tables;
import java.nio.file.Path;
import org.jboss.logging.Logger;

/** Tells the operator what happens to the lookup tables. */
final class TableLog implements Tables.Listener {
  private static final Logger LOG = Logger.getLogger(TableLog.class);

  @Override
  public void building(Table table) {
    LOG.infof("Building the table %s.", table.name());
  }

  @Override
  public void built(Table table) {
    LOG.infof("Built the table %s.", table.name());
  }

  @Override
  public void damaged(Table table, Path file) {
    LOG.warnf("%s is damaged, and will not be used.", file);
  }

  @Override
  public void notStored(Table table, Path folder, String reason) {
    LOG.warnf(
        "Cannot keep the table %s in %s: %s. Set CLEW_TABLE_DIR to a folder that has room.",
        table.name(), folder, reason);
  }
}
