package dev.clew.format.picture;

import dev.clew.puzzle.Scene;
import dev.clew.puzzle.UserText;
import dev.clew.solve.result.Result;
import java.io.IOException;
import java.io.Writer;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** An SVG document. Everything goes through an XML writer, so users' text can never be markup. */
public final class Svg {
  static final String INK = "#25303b";
  static final String PAPER = "#faf7f0";
  static final String THREAD = "#d6402b";

  private static final int LONGER_SIDE_PIXELS = 640;

  private final XMLStreamWriter xml;
  private final String title;

  private Svg(XMLStreamWriter xml, String title) {
    this.xml = xml;
    this.title = title;
  }

  public static void write(Result result, Scene scene, Writer out) throws IOException {
    try {
      XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out);
      Svg svg = new Svg(xml, result.id() + ": " + result.status() + ", " + Summary.of(result));
      if (scene instanceof Scene.Walk walk) {
        SvgWalk.draw(walk, svg);
      } else if (scene instanceof Scene.Board board) {
        new SvgBoard(board, svg).draw();
      }
      xml.writeEndDocument();
      xml.flush();
    } catch (XMLStreamException failure) {
      throw new IOException(failure.getMessage(), failure);
    }
  }

  /** Begins the picture, whose coordinates run from the margin's negative to size plus margin. */
  void begin(double width, double height, double margin) throws XMLStreamException {
    double wide = width + 2 * margin;
    double high = height + 2 * margin;
    double scale = LONGER_SIDE_PIXELS / Math.max(wide, high);
    open("svg", "viewBox", join(-margin, -margin, wide, high), "role", "img");
    attributes("width", Math.ceil(wide * scale), "height", Math.ceil(high * scale));
    attributes("font-family", "sans-serif", "text-anchor", "middle");
    xml.writeDefaultNamespace("http://www.w3.org/2000/svg");
    text("title", title);
    leaf("rect", "x", -margin, "y", -margin, "width", wide, "height", high, "fill", PAPER);
  }

  /** Attributes are names and values in turn. */
  void open(String element, Object... attributes) throws XMLStreamException {
    xml.writeStartElement(element);
    attributes(attributes);
  }

  void close() throws XMLStreamException {
    xml.writeEndElement();
    xml.writeCharacters("\n");
  }

  void leaf(String element, Object... attributes) throws XMLStreamException {
    open(element, attributes);
    close();
  }

  void text(String element, String text, Object... attributes) throws XMLStreamException {
    open(element, attributes);
    xml.writeCharacters(UserText.visible(text));
    close();
  }

  void attributes(Object... attributes) throws XMLStreamException {
    for (int at = 0; at < attributes.length; at += 2) {
      Object value = attributes[at + 1];
      xml.writeAttribute(
          attributes[at].toString(),
          value instanceof Double number ? Summary.measure(number) : value.toString());
    }
  }

  static String join(double... numbers) {
    StringBuilder text = new StringBuilder();
    for (double number : numbers) {
      text.append(text.isEmpty() ? "" : " ").append(Summary.measure(number));
    }
    return text.toString();
  }
}
