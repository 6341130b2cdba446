package dev.clew.format.picture;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.clew.solve.Request;
import dev.clew.solve.result.Result;
import dev.clew.testing.Answers;
import dev.clew.testing.RandomPuzzles;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.xml.sax.InputSource;

class PicturesTest {
  private static final String HOSTILE = "</title><script>&\\u0022\\u001b[2J\\u009b\\u0000\\ud800";
  private static final String SHOWN = "</title><script>&\"\\u001B[2J\\u009B\\u0000\\uD800";
  private static final String HOSTILE_REQUEST =
      "{'id': '%1$s', 'puzzle': {'type': 'pieces', 'edges': [['a', 'b']], 'start': {'a': '%1$s'}, 'goal': {'b': '%1$s'}}}"
          .formatted(HOSTILE);

  private static String onTerminal(String json, Screen screen) {
    Request request = (Request) Answers.read(json);
    Result result = Answers.SOLVER.solve(request);
    return Summary.onTerminal(result, Scenes.of(request, result), screen);
  }

  private static Document asSvg(String json) throws Exception {
    Request request = (Request) Answers.read(json);
    Result result = Answers.SOLVER.solve(request);
    StringWriter svg = new StringWriter();
    Svg.write(result, Scenes.of(request, result), svg);
    return DocumentBuilderFactory.newDefaultNSInstance()
        .newDocumentBuilder()
        .parse(new InputSource(new StringReader(svg.toString())));
  }

  private static String attribute(Document svg, String element, int index, String name) {
    return ((Element) svg.getElementsByTagName(element).item(index)).getAttribute(name);
  }

  @Test
  void aMazeIsDrawnWithItsPathFromWhereThePlayerStands() {
    String maze = "{'puzzle': {'type': 'maze', 'grid': ['S#G', '...']}, 'played': ['D']}";
    assertThat(onTerminal(maze, new Screen(24, 80, false))).contains("\n· ██G \nS → ↑ \nR R U\n");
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
    assertThat(attribute(maze, "polyline", 0, "points")).isEqualTo("0,0 0,1 1,1 2,1 2,0 ");
    assertThat(attribute(maze, "path", 0, "d")).isEqualTo("M1 0H2");
    Document tiles = asSvg("{'puzzle': {'type': 'tiles', 'board': [[0, 1]]}}");
    assertThat(attribute(tiles, "animateTransform", 0, "values")).isEqualTo("100 0;100 0;0 0;0 0");
  }
}
