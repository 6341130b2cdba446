package dev.clew.format.picture;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.clew.format.picture.svg.SvgComparison;
import dev.clew.format.picture.svg.SvgPicture;
import dev.clew.format.picture.terminal.Screen;
import dev.clew.format.picture.terminal.TerminalPicture;
import dev.clew.puzzle.Scene;
import dev.clew.solve.Request;
import dev.clew.solve.result.Result;
import dev.clew.solve.result.Status;
import dev.clew.testing.Answers;
import dev.clew.testing.RandomPuzzles;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.xml.sax.InputSource;

class PicturesTest {
  private static final String MAZE = "'puzzle': {'type': 'maze', 'grid': ['S#G', '...']}";
  private static final String HOSTILE = "</title><script>&\\u0022\\u001b[2J\\u009b\\u0000\\ud800";
  private static final String SHOWN = "</title><script>&\"\\u001B[2J\\u009B\\u0000\\uD800";
  private static final String HOSTILE_REQUEST =
      "{'id': '%1$s', 'puzzle': {'type': 'pieces', 'edges': [['a', 'b']], 'start': {'a': '%1$s'}, 'goal': {'b': '%1$s'}}}"
          .formatted(HOSTILE);

  private static String onTerminal(String json, Screen screen) {
    Request request = (Request) Answers.read(json);
    Result result = Answers.SOLVER.solve(request);
    return TerminalPicture.of(result, Picture.of(request, result), screen);
  }

  private static Document asSvg(String json) throws Exception {
    Request request = (Request) Answers.read(json);
    Result result = Answers.SOLVER.solve(request);
    StringWriter svg = new StringWriter();
    SvgPicture.write(result, Picture.of(request, result), svg);
    return parse(svg);
  }

  private static Document parse(StringWriter svg) throws Exception {
    return DocumentBuilderFactory.newDefaultNSInstance()
        .newDocumentBuilder()
        .parse(new InputSource(new StringReader(svg.toString())));
  }

  private static String attribute(Document svg, String element, int index, String name) {
    return ((Element) svg.getElementsByTagName(element).item(index)).getAttribute(name);
  }

  /** The values of an attribute, in the elements of one name that have it. */
  private static List<String> all(Document svg, String element, String name) {
    return IntStream.range(0, svg.getElementsByTagName(element).getLength())
        .mapToObj(index -> attribute(svg, element, index, name))
        .filter(value -> !value.isEmpty())
        .toList();
  }

  private static String plain(String json) {
    return onTerminal(json, new Screen(24, 80, false));
  }

  @Test
  void aHintShowsTheMovesPlayedAndTheWayOn() throws Exception {
    String maze = "{%s, 'played': ['D']}".formatted(MAZE);
    assertThat(plain(maze)).contains("│S ██G │\n│@ → ↑ │\n", "\nR R U\n");
    assertThat(all(asSvg(maze), "path", "d")).contains("M0 0L0 1", "M0 1L1 1L2 1L2 0");
    String tiles = "{'puzzle': {'type': 'tiles', 'board': [[1, 2, 3], [0, 4, 5]]}, 'played': [4]}";
    assertThat(plain(tiles)).contains(" start    (1)      1\n", " · 4 5    4 · 5    4 5 ·");
    assertThat(asSvg(tiles).getDocumentElement().getTextContent())
        .contains("1 move played", "1 move to go");
  }

  @Test
  void cornersAreDrawnAsTheirPath() {
    assertThat(plain("{%s, 'path': 'corners'}".formatted(MAZE)))
        .contains("4 moves", "│→ → ↑ │", "corners: 0,0 1,0 1,2 0,2");
  }

  @Test
  void eachTaskHasItsSummary() {
    assertThat(plain("{%s, 'task': 'verify', 'played': ['D', 'R']}".formatted(MAZE)))
        .contains("UNFINISHED  2 moves; the moves are legal, but do not end", "│⇒ @ · │");
    assertThat(plain("{%s, 'task': 'analyze'}".formatted(MAZE)))
        .contains("optimal solutions: 1\nbest first moves: D\ncan get stuck: no\n");
    assertThat(
            plain(
                "{'puzzle': {'type': 'tiles', 'board': [[1, 2, 0]]}, 'task': 'generate', 'par': 2}"))
        .contains(" · 1 2    1 · 2    1 2 ·", "This start is new");
    String queries = "[{'start': {'row': 0, 'col': 1}}, {'start': {'row': 1, 'col': 2}}]";
    assertThat(plain("{%s, 'queries': %s}".formatted(MAZE, queries)))
        .contains("2 answers, 1 SOLVED, 1 INVALID", "│· · S │", "queries[1]  SOLVED  1 move,");
  }

  @Test
  void aLevelShowsItsFeaturesAndItsJumps() throws Exception {
    String level =
        "{'puzzle': {'type': 'maze', 'grid': ['Skiip#pKG'], 'legend':"
            + " {'k': 'key:%1$s', 'K': 'door:%1$s', 'i': 'ice', 'p': 'portal:a'}}}"
                .formatted(HOSTILE);
    assertThat(plain(level)).contains("│S k1→ → O2██O2D1G │", "k1 key:" + SHOWN, "O2 portal:a");
    Document svg = asSvg(level);
    assertThat(all(svg, "path", "d")).contains("M0 0L1 0L2 0L3 0L4 0M6 0L7 0L8 0", "M4 0L6 0");
    assertThat(svg.getDocumentElement().getTextContent()).contains("door " + SHOWN);
  }

  @Test
  void blocksAreDrawnAfterEachMove() throws Exception {
    String blocks =
        "{'puzzle': {'type': 'blocks', 'grid': ['AAB.', '###.'], 'move': 'path',"
            + " 'goal': {'A': {'row': 0, 'col': 2}}}}";
    assertThat(plain(blocks))
        .contains("A A B ×    A A × ×    · · A A\n██████·    ██████B    ██████B");
    assertThat(all(asSvg(blocks), "animateTransform", "values"))
        .containsExactly("0 0;0 0;1 0;1 0;2 0;2 0", "0 0;0 0;1 0;1 0;1 1;1 1");
  }

  @Test
  void sokobanIsDrawnAfterEachRunOfPushes() {
    assertThat(plain("{'puzzle': {'type': 'sokoban', 'grid': ['@ $ .']}}"))
        .contains(" start        3\n@   $   .          @ *\n");
  }

  @Test
  void aTraceLightsTheCellsInTheOrderExplored() throws Exception {
    Document svg = asSvg("{%s, 'algorithm': 'bfs', 'trace': true}".formatted(MAZE));
    assertThat(all(svg, "path", "d"))
        .filteredOn(shape -> shape.endsWith("z"))
        .startsWith("M0 0h1v1h-1z", "M0 1h1v1h-1z", "M1 1h1v1h-1z", "M2 1h1v1h-1z");
    assertThat(all(svg, "animate", "keyTimes").subList(0, 4))
        .as("when two cells appear, and when each turns blue")
        .containsExactly("0;0;0.163", "0;0.163", "0;0.163;0.325", "0;0.325");
  }

  @Test
  void aComparisonHasAPanelForEachAlgorithm() throws Exception {
    var maze = (Request) Answers.read("{'puzzle': {'type': 'maze', 'grid': ['..S..G']}}");
    Map<String, Result> results = new LinkedHashMap<>();
    for (String name : List.of("bfs", "astar")) {
      results.put(name, Answers.SOLVER.solve(maze.with("algorithm", name).with("trace", true)));
    }
    StringWriter out = new StringWriter();
    SvgComparison.write(maze, results, out);
    Document svg = parse(out);
    assertThat(svg.getDocumentElement().getTextContent())
        .contains("bfs\n3 moves", "astar\n3 moves");
    // Only bfs looks away from the goal.
    assertThat(all(svg, "path", "d")).containsOnlyOnce("M1 0h1v1h-1z");
  }

  @Test
  void aLongSolutionOfALargeBoardShowsItsStartAndItsEnd() {
    List<Scene.Piece> tiles =
        IntStream.range(1, 100).mapToObj(tile -> new Scene.Piece("" + tile, tile)).toList();
    List<Scene.Arc> steps =
        IntStream.range(0, 2000).mapToObj(at -> new Scene.Arc(1 - at % 2, at % 2)).toList();
    Scene board = new Scene.Board(Collections.nCopies(100, ""), 10, List.of(), tiles, steps);
    Result result = new Result("1", Status.SOLVED, List.of(), null);
    String text =
        TerminalPicture.of(result, new Picture(board, 0, List.of()), new Screen(24, 80, false));
    assertThat(text).contains(" start ", " 2000\n", "1989 positions not shown");
    assertThat(text.lines()).hasSizeLessThan(72).allMatch(line -> line.length() <= 80);
  }

  @Test
  void aBoardIsDrawnMoveByMove() {
    String tiles = "{'puzzle': {'type': 'tiles', 'board': [[1, 2, 3], [0, 4, 5]]}}";
    assertThat(onTerminal(tiles, new Screen(24, 80, false))).contains(" · 4 5    4 · 5    4 5 ·");
  }

  @Test
  void picturesFitTheWindow() {
    RandomPuzzles random = new RandomPuzzles(2);
    for (JsonNode puzzle :
        List.of(
            random.maze(300, 900, 0.1),
            random.maze(900, 9, 0),
            random.knights(9),
            random.pieces(9, 5))) {
      List<String> lines =
          onTerminal("{'puzzle': " + puzzle + "}", new Screen(30, 60, false))
              .lines()
              .skip(1)
              .toList();
      assertThat(lines).hasSizeLessThan(30).allMatch(line -> line.length() <= 60);
    }
  }

  @Test
  void usersTextStaysTextOnATerminal() {
    assertThat(onTerminal(HOSTILE_REQUEST, new Screen(24, 200, false)))
        .startsWith(SHOWN)
        .contains("a:" + SHOWN)
        .doesNotContain("\033", "\u009b", "\0");
    assertThat(onTerminal(HOSTILE_REQUEST, new Screen(24, 200, true))).contains("\033[32mSOLVED");
  }

  @Test
  void usersTextStaysTextInSvg() throws Exception {
    Document svg = asSvg(HOSTILE_REQUEST);
    assertThat(svg.getDocumentElement().getNamespaceURI()).isEqualTo("http://www.w3.org/2000/svg");
    assertThat(svg.getElementsByTagName("script").getLength()).isZero();
    assertThat(svg.getElementsByTagName("title").item(0).getTextContent()).startsWith(SHOWN);
    assertThat(svg.getElementsByTagName("text").item(2).getTextContent()).isEqualTo(SHOWN);
  }

  @Test
  void aGraphOfOnePlaceOrNoneCanBeDrawn() throws Exception {
    String graph = "{'puzzle': {'type': 'pieces', 'edges': %s, 'start': {}, 'goal': {}}}";
    for (String edges : List.of("[]", "[['a', 'a']]")) {
      assertThat(attribute(asSvg(graph.formatted(edges)), "svg", 0, "viewBox"))
          .isEqualTo("-75 -75 150 150");
    }
  }

  @Test
  void anSvgFollowsTheSolution() throws Exception {
    Document maze = asSvg("{'puzzle': {'type': 'maze', 'grid': ['S#G', '...']}}");
    assertThat(all(maze, "path", "d"))
        .as("the lines between cells, the wall and the path")
        .containsExactly("M0 1H3M1 0V2M2 0V2", "M1 0H2", "M0 0L0 1L1 1L2 1L2 0");
    Document tiles = asSvg("{'puzzle': {'type': 'tiles', 'board': [[0, 1]]}}");
    assertThat(attribute(tiles, "animateTransform", 0, "values")).isEqualTo("100 0;100 0;0 0;0 0");
  }
}
