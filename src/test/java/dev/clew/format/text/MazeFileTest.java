package dev.clew.format.text;

import static dev.clew.format.text.TextFiles.fileOf;
import static dev.clew.format.text.TextFiles.lengths;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A slash is a line break, and a tilde is a space. The lengths were counted on the drawings. */
class MazeFileTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      textBlock =
          """
          3  !                            ! S.#/..G
          3  !                            ! s.x/..g
          6  !                            ! +-+-+/|S|G|/+~+~+/|~~~|/+-+-+
          6  !                            ! -----/|S|G|/|~|~|/|~~~|/-----
          4  !                            ! ~~█████/~~█S█G█/~~█~~~/~~█████
          6  !                            ! *****/*S~~*/***~*/*G~~*/*****
          6  !                            ! #~#~#~#/#~S~.~./#~#~#~./#~G~.~.
          6  !                            ! S~~.~~./#~~#~~./G~~.~~.
          8  !                            ! S~.~.~./#~#~#~./G~.~.~~.
          6  !                            ! S,.,./#,#,./G,.,.
          6  !                            ! ###B#/###~#/~~~~#/A####
          10 !                            ! .....#/.###~#/S#G~~#/######
          8  !                            ! #~###/#~~~#/###~#/#~~~#/#~###
          6  !                            ! +~~+--+/|~~~~~|/+--+~~+/|~~~~~|/+--+~~+
          3  !                            ! 2 3/S.#/..G
          6  ! wall=#                     ! S--#/##-#/G--#
          6  ! wall=x                     ! SooX/XXoX/GooX
          14 ! floor=~                    ! .--.--.--./|S~~~~~~~|/.--.--.~~./|G~~~~~~~|/.--.--.--.
          6  ! wall=% start=P goal=.      ! %%%%%/%P~~%/%%%~%/%.~~%/%%%%%
          6  ! wall=1 start=0,0 goal=2,0  ! 3~3/0~0~0/1~1~0/0~0~0
          6  ! wall=1 start=0,0 goal=2,0  ! 3/000/110/000
          4  ! wall=1 start=0,0 goal=2,0  ! 0~0/1~0/0~0
          4  ! wall=1 start=0,0 goal=2,0  ! 3~2/0~0/1~0/0~0
          6  ! floor=1 start=0,0 goal=2,0 ! "1";"1.0";1e0;/0;0;1;/1;1;1;/;;;
          6  ! wall=1 start=2 goal=3      ! [[2,~0,~0],/~[1,~1,~0],/~[3,~0,~0]]
          2  ! start=0,2                  ! S../##./..G
          6  ! start=0,0 goal=2,0         ! type octile/height 3/width 3/map/.../@@./...
          """)
  void aMazeGivesItsLengthHoweverItIsSaved(String length, @Nullable String options, String maze) {
    for (UnaryOperator<String> save : TextFiles.WAYS_OF_SAVING) {
      assertThat(lengths(save.apply(fileOf(maze)), options)).isEqualTo(length);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      textBlock =
          """
          6  ! A#B/~#~/~~~
          6  ! ~~~~~/A###B/~###~/~~#~~/#~~~#
          6  ! A~~/##~/B~~
          6  ! ~+--+--+--+/S~~~~~~~~~|/~+--+--+~~+/~|~~~~~~~~|/~+~~+--+--+/~~G
          """)
  void floorAlongAnEdgeIsRefusedUntilTheOptionSettlesIt(String length, String maze) {
    assertThat(lengths(fileOf(maze), null)).contains("spaces at the maze's edge", "--floor ' '");
    assertThat(lengths(fileOf(maze), "floor=~")).isEqualTo(length);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      textBlock =
          """
                             ! S.?G                            ! line 1: cell 3 is "?"
                             ! S.qG                            ! line 1: cell 3 is "q"
                             ! S../...                         ! line 1: this maze has no goal
                             ! #~#~#/#~~~#/#~###/#~~~#/##~##   ! line 1: this maze has no start
          start=P            ! S..G                            ! line 1: this maze has no "P"
                             ! S../.aG                         ! line 2: "a" is a second start
                             ! S../G.                          ! line 2: this row has 2 cells
                             ! S##//~~G                        ! line 3: the blank line above
                             ! ###/#S#/~~~/#G#                 ! line 4: the blank line above
                             ! #S#/~~~/#G#                     ! line 3: the blank line above
          floor=~            ! A#B/~#~/                        ! line 1: the answer depends on whether an empty line
                             ! #~#~#/S~~~G                     ! line 1: the spaces may be floor
                             ! S--#/##-#/G--#                  ! line 1: "-" may be a wall or floor
                             ! S##/##G                         ! line 1: this maze has no floor
                             ! SXX#/##.G                       ! line 1: "X" may be a wall or floor
                             ! S++#/##.G                       ! line 1: "+" may be a wall or floor
                             ! S.*#/##.G                       ! line 1: "*" may be a wall or floor
                             ! ~-~-~/|S~~|/~-~~~/|G~~|/~-~-~   ! line 1: "- -" may be a corner
                             ! .--./|SG|/.--.                  ! line 1: ".-" may be a corner
                             ! ######/#S~.~#/#~#~G#/######     ! line 1: cell 1 is "######"
          wall=#             ! S~.~./#~##/G~.~.                ! line 2: cell 2 is "##"
                             ! 0~0~0/1~1~0                     ! line 1: cell 1 is "0"; say what
          wall=1             ! 0,0,0/1,,0                      ! line 2: cell 2 is ""
          wall=1             ! 0,0,0/1,0                       ! line 2: this row has 2 cells
          wall=1             ! 4~3/000/110/000                 ! line 1: "4 3" seems to be the maze's size
          floor=. goal=0,2   ! SB./...                         ! line 1: cell 2 is "B"
          wall=1 floor=0     ! 000/120                         ! line 2: cell 2 is "2"
                             ! type octile/height 1/width 1/map/. ! this is a Moving AI map
          """)
  void anUnclearMazeIsRefusedWithItsLineAndTheCause(
      @Nullable String options, String maze, String message) {
    assertThat(lengths(fileOf(maze), options)).startsWith(message);
  }

  /** Far enough down that the file has passed for text, and its walls and floor are known. */
  @ParameterizedTest
  @ValueSource(chars = {0, '?', '\u4E00'})
  void aStrayCharacterAfterManyPlainRowsIsRefused(char stray) {
    String maze = "S.#G\n" + "..#.\n".repeat(1000) + ".." + stray + ".\n";
    assertThat(lengths(maze, null)).contains("line 1002: cell 3 is");
  }

  /** Any grid, in any style and with floor at its edges, is read as it was meant or is refused. */
  @Test
  void noRandomGridIsMisread() {
    Random random = new Random(11);
    int read = 0;
    for (int round = 0; round < Integer.getInteger("fuzz.rounds", 2000); round++) {
      char[][] grid = new char[2 + random.nextInt(5)][3 + random.nextInt(5)];
      for (char[] row : grid) {
        for (int col = 0; col < row.length; col++) {
          row[col] = random.nextInt(5) < 2 ? '#' : '.';
        }
      }
      int cols = grid[0].length;
      int start = random.nextInt(grid.length * cols);
      int goal = (start + 1 + random.nextInt(grid.length * cols - 1)) % (grid.length * cols);
      grid[start / cols][start % cols] = 'S';
      grid[goal / cols][goal % cols] = 'G';
      String text = drawn(grid, random);
      String answer = lengths(text, null);
      if (!answer.startsWith("line ")) {
        read++;
        assertThat(answer).as(text).isEqualTo(plainLength(grid, start / cols, start % cols));
      }
    }
    assertThat(read).as("read and not refused").isGreaterThan(1000);
  }

  private static String drawn(char[][] grid, Random random) {
    String floor = List.of(".", " ", "-").get(random.nextInt(5) / 2);
    String between = floor.equals(" ") ? "" : List.of("", " ", "  ", ",").get(random.nextInt(4));
    String wall = List.of("#", "*", "█").get(random.nextInt(3));
    return Arrays.stream(grid)
        .map(row -> String.join(between, new String(row).split("")) + "\n")
        .collect(Collectors.joining())
        .replace(".", floor)
        .replace("#", wall);
  }

  private static String plainLength(char[][] grid, int startRow, int startCol) {
    Queue<int[]> queue = new ArrayDeque<>(List.of(new int[] {startRow, startCol, 0}));
    for (int[] at; (at = queue.poll()) != null; ) {
      int row = at[0];
      int col = at[1];
      if (row >= 0
          && row < grid.length
          && col >= 0
          && col < grid[0].length
          && grid[row][col] != '#') {
        if (grid[row][col] == 'G') {
          return Integer.toString(at[2]);
        }
        grid[row][col] = '#';
        for (int[] step : new int[][] {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
          queue.add(new int[] {row + step[0], col + step[1], at[2] + 1});
        }
      }
    }
    return "UNSOLVABLE";
  }

  @Test
  void aMazePastTheLimitIsRefused() {
    for (String maze : List.of("S" + ".".repeat(4096) + "G", "S\n" + ".\n".repeat(4096) + "G")) {
      assertThat(lengths(maze, null)).contains("at most 4096 rows of 4096 cells");
    }
  }
}
