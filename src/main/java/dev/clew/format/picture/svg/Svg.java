package dev.clew.format.picture.svg;

import dev.clew.format.picture.Summary;
import dev.clew.puzzle.UserText;
import java.io.IOException;
import java.io.Writer;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** An SVG document. Everything goes through an XML writer, so users' text can never be markup. */
final class Svg {
  interface Content {
    void draw(Svg svg) throws XMLStreamException;
  }

  private final XMLStreamWriter xml;
  private final String title;

  private Svg(XMLStreamWriter xml, String title) {
    this.xml = xml;
    this.title = title;
  }

  static void write(String title, Writer out, Content content) throws IOException {
    try {
      XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out);
      content.draw(new Svg(xml, title));
      xml.writeEndDocument();
      xml.flush();
    } catch (XMLStreamException failure) {
      throw new IOException(failure.getMessage(), failure);
    }
  }

  /** Begins the picture, whose coordinates run from the margin's negative to size plus margin. */
  void begin(double width, double height, double margin, int longerSidePixels)
      throws XMLStreamException {
    double wide = width + 2 * margin;
    double high = height + 2 * margin;
    double scale = longerSidePixels / Math.max(wide, high);
    open("svg", "viewBox", join(-margin, -margin, wide, high), "role", "img");
    attributes("width", Math.ceil(wide * scale), "height", Math.ceil(high * scale));
    attributes("font-family", "sans-serif", "text-anchor", "middle");
    xml.writeDefaultNamespace("http://www.w3.org/2000/svg");
    text("title", title);
    rect(-margin, -margin, wide, high, "fill", Palette.PAPER);
  }

  /** Attributes are names and values in turn. */
  void open(String element, Object... attributes) throws XMLStreamException {
    xml.writeStartElement(element);
    attributes(attributes);
  }

  /** Opens a group whose origin is at this point. */
  void at(double x, double y, Object... attributes) throws XMLStreamException {
    open("g", "transform", "translate(" + join(x, y) + ")");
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

  void rect(double x, double y, double width, double height, Object... attributes)
      throws XMLStreamException {
    open("rect", "x", x, "y", y, "width", width, "height", height);
    attributes(attributes);
    close();
  }

  void text(String element, String text, Object... attributes) throws XMLStreamException {
    open(element, attributes);
    xml.writeCharacters(UserText.visible(text));
    close();
  }

  /** Text centred on a point. It is scaled down, since browsers space tiny fonts badly. */
  void label(String text, double x, double y, double size, String colour)
      throws XMLStreamException {
    String place = "translate(" + join(x, y) + ") scale(" + (float) (size / 20) + ")";
    text("text", text, "transform", place, "y", 7, "font-size", 20, "fill", colour);
  }

  /** Has the open element's attribute jump from value to value, at shares of a repeating time. */
  void switchAt(String attribute, String values, double seconds, double... shares)
      throws XMLStreamException {
    open("animate", "attributeName", attribute, "calcMode", "discrete");
    attributes("values", values, "keyTimes", "0;" + join(shares).replace(' ', ';'));
    repeatEvery(seconds);
  }

  /** Closes an animation. */
  void repeatEvery(double seconds) throws XMLStreamException {
    attributes("dur", join(seconds) + "s", "repeatCount", "indefinite");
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
