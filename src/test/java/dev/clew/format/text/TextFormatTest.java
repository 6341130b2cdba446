package dev.clew.format.text;

import static dev.clew.format.text.TextFiles.fileOf;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.clew.format.picture.Summary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Judges and benchmarks. A slash is a line break, and a tilde is a space. */
class TextFormatTest {
  private static final String MAP = "type octile\nheight 2\nwidth 3\nmap\n.T.\nGS.\n";

  @TempDir Path folder;

  private String answer(TextFormat format, String text) {
    return TextFiles.solve(text.getBytes(UTF_8), folder.resolve("a.scen"), format, null).stream()
        .map(
            result ->
                format
                    .verdict(result)
                    .filter(verdict -> format.hasJudge())
                    .orElse(Summary.of(result)))
        .collect(Collectors.joining("/"))
        .replace('\n', '/');
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          SCOI2005 ; 2/10110/01*11/10111/01001/00000/01011/110*1/01110/01010/00100 ; 7/-1
          UVA10422 ; 2/01011/110~1/01110/01010/00100/10110/01~11/10111/01001/00000 ; Unsolvable in less than 11 move(s)./Solvable in 7 move(s).
          UVA10422 ; 2/11111/0111~/00111/00001/00000/11111/~1111/00011/00001/00000 ; Solvable in 1 move(s)./Solvable in 1 move(s).
          P1379    ; 283104765                       ; 4
          P1379    ; 213804765                       ; -1
          CSES1193 ; 3 3/A#B/.#./...                 ; YES/6/DDRRUU
          CSES1193 ; 1 3/A#B                         ; NO
          MOVINGAI ; version 1/0 maps\\a.map 3 2 0 0 2 0 4/0 a.map 3 2 0 1 2 1 2.0 ; 4 moves at cost 4, proved optimal/2 moves at cost 2, proved optimal
          """)
  void aFileGivesItsAnswerHoweverItIsSaved(TextFormat format, String file, String expected)
      throws IOException {
    List<UnaryOperator<String>> ways = new ArrayList<>(TextFiles.WAYS_OF_SAVING);
    ways.add(text -> text.replace("\n", "\n\n"));
    ways.add(text -> text.toLowerCase(Locale.ROOT));
    for (UnaryOperator<String> save : ways) {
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
          CSES1193 | 2 3/A.B/..A                     | line 3: "A" is a second start; the first is on line 2
          MOVINGAI | 0 a.map                         | line 1: expected "version 1"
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
