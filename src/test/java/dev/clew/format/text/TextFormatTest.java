package dev.clew.format.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.clew.format.Entries;
import dev.clew.format.Entry;
import dev.clew.format.picture.Summary;
import dev.clew.solve.result.Result;
import dev.clew.testing.Answers;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In these tables a slash is a line break, and an underscore is a space. */
class TextFormatTest {
  private static final String MAP = "type octile\nheight 2\nwidth 3\nmap\n.T.\nGS.\n";

  private static final List<UnaryOperator<String>> WAYS_OF_SAVING =
      List.of(
          text -> text,
          text -> text.replace("\n", "\r\n"),
          text -> "\uFEFF" + text,
          text -> "\n" + text.replace("\n", "\n\n"),
          text -> text.replace("\n", " \t\n"),
          text -> text.toLowerCase(Locale.ROOT),
          String::stripTrailing);

  @TempDir Path folder;

  private String answer(TextFormat format, String text) throws IOException {
    var in = new ByteArrayInputStream(text.getBytes(UTF_8));
    StringJoiner printed = new StringJoiner("/");
    Entries entries = format.read(in, folder.resolve("a.scen"), 1 << 20);
    for (Entry entry = entries.next(); entry != null; entry = entries.next()) {
      Result result = Answers.SOLVER.solve(entry.decoder().apply(() -> "1"));
      String summary = Summary.of(result);
      printed.add(format.hasJudge() ? format.verdict(result).orElse(summary) : summary);
    }
    return printed.toString().replace('\n', '/');
  }

  private static String fileOf(String row) {
    return row.replace('/', '\n').replace('_', ' ').replace('\\', '/') + "\n";
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          SCOI2005 ; 2/10110/01*11/10111/01001/00000/01011/110*1/01110/01010/00100 ; 7/-1
          UVA10422 ; 2/01011/110_1/01110/01010/00100/10110/01_11/10111/01001/00000 ; Unsolvable in less than 11 move(s)./Solvable in 7 move(s).
          UVA10422 ; 2/11111/0111_/00111/00001/00000/11111/_1111/00011/00001/00000 ; Solvable in 1 move(s)./Solvable in 1 move(s).
          P1379    ; 283104765                       ; 4
          P1379    ; 213804765                       ; -1
          CSES1193 ; 3 3/A#B/.#./...                 ; YES/6/DDRRUU
          CSES1193 ; 1 3/A#B                         ; NO
          MAZE     ; S.#/..G                         ; 3 moves, proved optimal
          MAZE     ; +-+-+/|S|G|/+_+_+/|___|/+-+-+   ; 6 moves, proved optimal
          MAZE     ; __█████/__█S█G█/__█___/__█████  ; 4 moves, proved optimal
          MAZE     ; #_#_#_#/#_S_._./#_#_#_./#_G_._. ; 6 moves, proved optimal
          MOVINGAI ; version 1/0 maps\\a.map 3 2 0 0 2 0 4/0 a.map 3 2 0 1 2 1 2.0 ; 4 moves at cost 4, proved optimal/2 moves at cost 2, proved optimal
          """)
  void aFileGivesItsAnswerHoweverItIsSaved(TextFormat format, String file, String expected)
      throws IOException {
    for (UnaryOperator<String> save : WAYS_OF_SAVING) {
      Files.writeString(folder.resolve("a.map"), save.apply(MAP));
      assertThat(answer(format, save.apply(fileOf(file)))).isEqualTo(expected);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          SCOI2005 | two                             | line 1: the number of boards must be a whole number
          SCOI2005 | 1/10110/01*11                   | line 4: the file ends before row 3 of board 1 of 1
          SCOI2005 | 1/10110/01 11                   | line 3: expected five squares, each 0, 1 or *
          SCOI2005 | 0//10110                        | line 3: text follows the last board
          UVA10422 | 1/101                           | line 2: expected five squares, each 0, 1 or a space
          P1379    | 283104766                       | line 1: expected the nine digits
          CSES1193 | 2/A.B                           | line 1: expected the height and the width
          CSES1193 | 5000 1                          | line 1: the height must be a whole number from 1 to 4096
          CSES1193 | 2 3/A.B/..                      | line 3: this row has 2 cells, and the width is 3
          CSES1193 | 2 3/A.B/..A                     | line 3: a second start; the first is on line 2
          MAZE     | S.?G                            | line 1: cell 3 is "?"
          MAZE     | S../..                          | line 1: this maze has no goal
          MAZE     | S../G.                          | line 2: this row has 2 cells, and the widest has 3
          MAZE     | S#//_G                          | line 3: the empty line above may be a row
          MAZE     | S_#/___/#_G                     | line 3: the empty line above may be a row
          MAZE     | #S#/___/#G#                     | line 3: the empty line above may be a row
          MAZE     | #_#_#/S___G                     | line 1: every second column is blank
          MOVINGAI | type octile                     | line 1: expected "version 1"
          MOVINGAI | version 1/0 b.map 3 2 0 0 2 0 4 | line 2: cannot read the map "b.map"
          MOVINGAI | version 1/0 a.map 2 3 0 0 1 0 4 | line 2: this scenario is for a map 2 wide
          MOVINGAI | version 1/0 a.map 3 2 0 2 2 0 4 | line 2: the start's y must be
          """)
  void aMalformedFileGetsItsLineAndTheCause(TextFormat format, String file, String message)
      throws IOException {
    Files.writeString(folder.resolve("a.map"), MAP);
    assertThat(answer(format, fileOf(file))).startsWith(message);
  }
}
