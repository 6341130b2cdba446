package dev.clew.format.text;

import static dev.clew.format.text.TextFiles.fileOf;
import static dev.clew.format.text.TextFiles.lengths;
import static dev.clew.format.text.TextFiles.solve;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.clew.solve.result.Result;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tiles, Rush Hour and Sokoban. A slash is a line break, and a tilde is a space. */
class PuzzleFilesTest {
  private static final String LEVEL = "#####/#@$.#/#####";

  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      textBlock =
          """
          3   !                  ! 3/~1~~2~~3/~0~~4~~6/~7~~5~~8
          3   !                  ! 1 2 3 x 4 6 7 5 8
          3   !                  ! 123046758
          3   !                  ! 1.0,2e0,3/0,4,6/7,5,8
          2   !                  ! 2 3/1,2,3/_,4,5
          1   !                  ! 3 2/1 2/3 4/0 5
          1 2 !                  ! 1 2 3/4 5 6/7 0 8/1 2 3/4 5 6/0 7 8
          3   !                  ! 1 2 3 0/5 6 7 4/9 10 11 8/13 14 15 12
          2 1 ! goal=blank-first ! 1  1 2 0 3 4 5 6 7 8/2  3 1 2 0 4 5 6 7 8
          2   ! goal=snail       ! ~# solvable/3/1 2 3 # top/8 4 5/7 6 0
          1   ! goal=snail       ! 1 2 3 4/12 13 14 5/11 15 0 6/10 9 8 7
          3 3 !                  ! ..BCCC..B...AAB..D.....D............/3 ooBCCCooBoooAABooDoooooDoooooooooooo 99
          2   !                  ! AA.........BXX...B..................
          1 2 !                  ! ; 1//#####/#@$.#/#####//; 2/~~####/###~~#/#@~$.#/######
          3   !                  ! 7#|#@2-$.#|7#
          1   !                  ! 2(##)#|#@b.#|#*##|5#
          """)
  void aFileGivesItsLengthsHoweverItIsSaved(String lengths, @Nullable String options, String file) {
    for (UnaryOperator<String> save : TextFiles.WAYS_OF_SAVING) {
      assertThat(lengths(save.apply(fileOf(file)), options)).isEqualTo(lengths);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      textBlock =
          """
                     ! 1 2 3/4 5 0/7 5 8                    ! line 1: the board that begins here
                     ! 1 2 3/4 5 6/7 9 0                    ! line 1: the board that begins here
                     ! 1 2 3 4 5 0                          ! line 1: expected a board's first row
                     ! 1 2 3 4 5 6 7 8 0 1                  ! line 1: the board may be
                     ! 3/1 2 3/4 5 0                        ! line 1: expected a board's first row
          goal=snail ! 1 2 3/4 five 0                       ! line 2: a tile must be
          goal=snail start=S ! 1 2 3/4 5 0                  ! --start has no use for sliding tiles
                     ! AA.................................. ! line 1: the third row must hold
                     ! ~#####/#@$.#//#~~~#/#####            ! line 3: this blank line seems to be inside
                     ! ~9999(99#)#@$.#                      ! line 1: this level is far too large
                     ! <html>/<p>Hello<\\html>             ! line 2: the file seems to be XML, but it is broken
                     ! <map><layer><\\layer><\\map>         ! the file seems to be XML, but not an SLC pack
                     ! %PDF-1.4/1 0 obj                     ! the file seems to be a PDF document
                     ! The quick brown fox jumps over a dog ! line 1: the file seems to be prose
                     ! ~                                    ! line 1: the file is empty
          """)
  void anythingElseGetsOneRefusal(@Nullable String options, String file, String message) {
    assertThat(solve(fileOf(file), options))
        .singleElement()
        .satisfies(result -> assertThat(result.error().message()).startsWith(message));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      textBlock =
          """
          ; Pack//; 1//@@//; 2/'Nickname'//@@        ! 1,2
          ; 1/@@/; 2/@@                              ! 1,2
          @@/Title: One/Author: A//@@/Title: Two     ! One,Two
          Title: One/@@//Title: Two/@@               ! One,Two
          @@/Author: A//@@/Comment:/#####/Comment-End: ! unnamed,unnamed
          """)
  void aLevelsTitleIsItsId(String pack, String ids) {
    assertThat(solve(fileOf(pack.replace("@@", LEVEL)), null))
        .extracting(Result::id)
        .containsExactly(ids.split(",", -1));
  }

  @Test
  void aLineRecordsItsNumberAndItsPar() {
    Result tiles = solve("7 1 2 3 4 5 6 7 0 8 1", null).get(0);
    assertThat(List.of(tiles.id(), tiles.meta())).containsExactly("7", "{\"par\":1}");
    assertThat(solve("03 ooBCCCooBoooAABooDoooooDoooooooooooo 99", null).get(0).meta())
        .isEqualTo("{\"par\":3}");
  }

  @Test
  void anSlcPackIsReadInItsOwnEncoding() {
    String pack =
        "<?xml version='1.0' encoding='ISO-8859-1'?><SokobanLevels><Level Id='Café'>"
            + "<L> #####</L><L>##@$.#</L><L>######</L></Level></SokobanLevels>";
    Result level = solve(pack.getBytes(ISO_8859_1), null, null, null).get(0);
    assertThat(level.id()).isEqualTo("Café");
    assertThat(level.solution().moves()).containsExactly("R");
  }

  @Test
  void anSlcPackCannotNameAnotherFile(@TempDir Path folder) throws IOException {
    Path other = Files.writeString(folder.resolve("row"), "#@$.#");
    String pack = "<!DOCTYPE a [<!ENTITY row SYSTEM '%s'>]><a><Level><L>&row;</L></Level></a>";
    assertThat(lengths(pack.formatted(other.toUri()), null)).contains("DOCTYPE, which is not read");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      textBlock =
          """
          true  ! {
          true  ! /~[~{
          true  ! []
          true  ! oops/{"puzzle":
          false ! [[0,1]]
          false ! S.G
          """)
  void aStreamIsJsonIfItHoldsARequest(boolean json, String text) throws IOException {
    var in = new ByteArrayInputStream(fileOf(text).getBytes(UTF_8));
    assertThat(FormatDetector.isJson(in, null)).isEqualTo(json);
    assertThat(in.readAllBytes()).isEqualTo(fileOf(text).getBytes(UTF_8));
  }
}
