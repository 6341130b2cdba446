package dev.clew.tables;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import java.util.function.DoubleConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TablesTest {
  /** More than the file is read at a time, and no multiple of that. */
  private static final int WORDS = 70_001;

  private static final long[] SQUARES = LongStream.range(0, WORDS).map(n -> n * n).toArray();
  private static final Table TABLE = new Squares("squares-v2", () -> {});
  private static final long ROOMY = 1 << 30;

  private record Squares(String name, Runnable whileBuilding) implements Table {
    @Override
    public int words() {
      return WORDS;
    }

    @Override
    public long workingBytes() {
      return bytes();
    }

    @Override
    public void build(long[] into, DoubleConsumer progress) {
      whileBuilding.run();
      // Adds, so that an array that was not zeroed shows.
      Arrays.setAll(into, n -> into[n] + (long) n * n);
    }
  }

  private final List<String> events = new CopyOnWriteArrayList<>();

  @TempDir Path folder;

  @Test
  void buildsOnceAndLoadsAfterwards() {
    Tables first = tables(folder.resolve("new/deep"), ROOMY);
    assertThat(first.loaded(TABLE)).isNull();
    assertThat(first.loadIfStored(TABLE)).isNull();
    assertThat(first.get(TABLE)).isEqualTo(SQUARES).isSameAs(first.loaded(TABLE));
    assertThat(tables(folder.resolve("new/deep"), ROOMY).get(TABLE)).isEqualTo(SQUARES);
    assertThat(events).containsExactly("building");
  }

  @Test
  void rebuildsWhateverTheDamage() throws IOException {
    List<UnaryOperator<byte[]>> damages =
        List.of(
            bytes -> new byte[0],
            bytes -> new byte[bytes.length],
            bytes -> Arrays.copyOf(bytes, bytes.length - 1),
            bytes -> Arrays.copyOf(bytes, bytes.length + 1),
            bytes -> flip(bytes, bytes.length / 2),
            bytes -> flip(bytes, bytes.length - 1));
    tables(folder, ROOMY).get(TABLE);
    Path file = folder.resolve("squares-v2.table");
    byte[] sound = Files.readAllBytes(file);
    for (UnaryOperator<byte[]> damage : damages) {
      events.clear();
      Files.write(file, damage.apply(sound.clone()));
      Tables tables = tables(folder, ROOMY);
      assertThat(tables.loadIfStored(TABLE)).isNull();
      assertThat(tables.get(TABLE)).isEqualTo(SQUARES);
      assertThat(events).containsExactly("damaged", "building");
      assertThat(Files.readAllBytes(file)).isEqualTo(sound);
    }
  }

  @Test
  void refusesAnotherTablesFile() throws IOException {
    tables(folder, ROOMY).get(new Squares("other-v1", () -> {}));
    Files.move(folder.resolve("other-v1.table"), folder.resolve("squares-v2.table"));
    assertThat(tables(folder, ROOMY).loadIfStored(TABLE)).isNull();
  }

  @Test
  void worksWhereTheFolderCannotBeMade() throws IOException {
    Path file = Files.createFile(folder.resolve("file"));
    assertThat(tables(file, ROOMY).get(TABLE)).isEqualTo(SQUARES);
    assertThat(events).containsExactly("building", "not stored: it is a file, not a folder");
  }

  @Test
  void readsAFolderThatItCannotWrite() throws IOException {
    tables(folder, ROOMY).get(TABLE);
    // Permissions do not stop root, but a folder in the lock's place stops anyone.
    Files.delete(folder.resolve("squares-v2.lock"));
    Files.createDirectory(folder.resolve("squares-v2.lock"));
    assertThat(tables(folder, ROOMY).get(TABLE)).isEqualTo(SQUARES);
    assertThat(events).containsExactly("building");
  }

  @Test
  void leavesNothingHalfWrittenOnAFullDisk() throws IOException {
    Path full = Path.of("/dev/full");
    assumeTrue(Files.exists(full));
    Files.createSymbolicLink(folder.resolve("squares-v2.partial"), full);
    assertThat(tables(folder, ROOMY).get(TABLE)).isEqualTo(SQUARES);
    assertThat(events).hasSize(2).last().asString().startsWith("not stored");
    assertThat(folder.toFile().list()).containsExactly("squares-v2.lock");
  }

  @Test
  void clearsAwayOlderVersionsAndWhatACrashLeft() throws IOException {
    for (String name :
        List.of("squares-v1.table", "squares-v2.partial", "squares-v3.table", "notes-v1.table")) {
      Files.write(folder.resolve(name), new byte[1 << 20]);
    }
    tables(folder, ROOMY).get(TABLE);
    assertThat(folder.toFile().list())
        .containsOnly("squares-v2.table", "squares-v2.lock", "squares-v3.table", "notes-v1.table");
    assertThat(tables(folder, ROOMY).loadIfStored(TABLE)).isEqualTo(SQUARES);
  }

  @Test
  void aFailedBuildStoresNothingAndHoldsNothing() {
    Tables tables = tables(folder, 2 * TABLE.bytes());
    Runnable fail =
        () -> {
          throw new IllegalStateException();
        };
    assertThatThrownBy(() -> tables.get(new Squares(TABLE.name(), fail)))
        .isInstanceOf(IllegalStateException.class);
    assertThat(tables.isStored(TABLE)).isFalse();
    assertThat(tables.hasRoomFor(TABLE)).isTrue();
    assertThat(tables.get(TABLE)).isEqualTo(SQUARES);
  }

  @Test
  void optionalTablesStayWithinTheHeapShare() {
    long roomToLoad = Tables.SPARE_BYTES + TABLE.bytes();
    assertThat(tables(folder, roomToLoad).getIfRoomToSpare(TABLE)).isNull();
    assertThat(tables(folder, roomToLoad + TABLE.workingBytes()).getIfRoomToSpare(TABLE))
        .isEqualTo(SQUARES);
    assertThat(tables(folder, roomToLoad - 1).getIfRoomToSpare(TABLE)).isNull();

    Tables tight = tables(folder, roomToLoad);
    assertThat(tight.getIfRoomToSpare(TABLE)).isEqualTo(SQUARES);
    assertThat(tight.canSpare(1)).isFalse();
  }

  @Test
  void aStoredTableThatIsNeededIsReadEvenWithNoRoom() {
    tables(folder, ROOMY).get(TABLE);
    assertThat(tables(folder, 0).get(TABLE)).isEqualTo(SQUARES);
    assertThat(events).containsExactly("building");
  }

  @Test
  void buildsThatDoNotFitTogetherTakeTurns() {
    Tables tables = tables(folder, 3 * TABLE.bytes());
    Runnable slowly =
        () -> {
          pause(Duration.ofMillis(100));
          events.add("done");
        };
    List<CompletableFuture<long[]>> all = new ArrayList<>();
    for (String name : List.of("a-v1", "b-v1", "a-v1", "b-v1")) {
      all.add(
          CompletableFuture.supplyAsync(
              () -> tables.get(new Squares(name, slowly)), task -> new Thread(task).start()));
    }
    all.forEach(table -> assertThat(table.join()).isEqualTo(SQUARES));
    assertThat(events).containsExactly("building", "done", "building", "done");
  }

  @Test
  void aSecondProcessWaitsForTheFirstAndReadsItsTable() throws Exception {
    Process other = startBuilder(Duration.ofMillis(300));
    assertThat(tables(folder, ROOMY).get(TABLE)).isEqualTo(SQUARES);
    assertThat(events).isEmpty();
    assertThat(other.waitFor(30, SECONDS)).isTrue();
  }

  @Test
  void aBuilderThatIsKilledHoldsNobodyUp() throws IOException {
    startBuilder(Duration.ofSeconds(30)).destroyForcibly();
    assertThat(tables(folder, ROOMY).get(TABLE)).isEqualTo(SQUARES);
    assertThat(events).containsExactly("building");
  }

  @Test
  void findsTheUsersCacheFolder() {
    assertThat(Tables.defaultFolder(Map.of("CLEW_TABLE_DIR", "/t"), "Linux", "/h"))
        .isEqualTo(Path.of("/t"));
    assertThat(Tables.defaultFolder(Map.of("XDG_CACHE_HOME", "/c"), "Linux", "/h"))
        .isEqualTo(Path.of("/c/clew"));
    assertThat(Tables.defaultFolder(Map.of("CLEW_TABLE_DIR", ""), "Linux", "/h"))
        .isEqualTo(Path.of("/h/.cache/clew"));
    assertThat(Tables.defaultFolder(Map.of(), "Mac OS X", "/h"))
        .isEqualTo(Path.of("/h/Library/Caches/clew"));
  }

  /** Returns once the other process is in the middle of its build. */
  private Process startBuilder(Duration buildTime) throws IOException {
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                Builder.class.getName(),
                folder.toString(),
                buildTime.toString())
            .start();
    assertThat(process.inputReader(StandardCharsets.UTF_8).lines().anyMatch("building"::equals))
        .isTrue();
    return process;
  }

  static final class Builder {
    private Builder() {}

    public static void main(String... args) {
      Runnable slowly =
          () -> {
            System.out.println("building");
            pause(Duration.parse(args[1]));
          };
      new Tables(Path.of(args[0]), ROOMY, Tables.Listener.SILENT)
          .get(new Squares(TABLE.name(), slowly));
    }
  }

  private static void pause(Duration time) {
    LockSupport.parkNanos(time.toNanos());
  }

  private static byte[] flip(byte[] bytes, int at) {
    bytes[at] ^= 1;
    return bytes;
  }

  private Tables tables(Path where, long heapBytes) {
    return new Tables(
        where,
        heapBytes,
        new Tables.Listener() {
          @Override
          public void building(Table table) {
            events.add("building");
          }

          @Override
          public void damaged(Table table, Path file) {
            events.add("damaged");
          }

          @Override
          public void notStored(Table table, Path place, String reason) {
            events.add("not stored: " + reason);
          }
        });
  }
}
