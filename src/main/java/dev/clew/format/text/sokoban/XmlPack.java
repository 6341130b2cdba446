package dev.clew.format.text.sokoban;

import dev.clew.format.Entries;
import dev.clew.format.Entry;
import dev.clew.format.text.source.Line;
import dev.clew.puzzle.InvalidInput;
import dev.clew.puzzle.UserText;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;
import org.xml.sax.helpers.LocatorImpl;

/**
 * An SLC file: each {@code Level} element has its title as {@code Id}, and its rows as {@code L}.
 */
public final class XmlPack extends DefaultHandler {
  private static final int MOST_ELEMENTS = 500_000;

  private final List<Entry> levels = new ArrayList<>();
  private final List<String> rows = new ArrayList<>();
  private final StringBuilder text = new StringBuilder();
  private Locator place = new LocatorImpl();
  private @Nullable String title;
  private int line;
  private int elements;

  private XmlPack() {}

  /** The XML parser is given bytes, since a file declares its own encoding. */
  public static Entries read(byte[] bytes) {
    XmlPack pack = new XmlPack();
    try {
      SAXParserFactory parsers = SAXParserFactory.newDefaultInstance();
      // With no document type there are no entities, to read other files or to fill the memory.
      parsers.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
      parsers.newSAXParser().parse(new ByteArrayInputStream(bytes), pack);
    } catch (SAXException | IOException broken) {
      String cause = String.valueOf(broken.getMessage());
      throw pack.invalid(
          cause.contains("DOCTYPE")
              ? "the file seems to be HTML, or XML with a DOCTYPE, which is not read"
              : "the file seems to be XML, but it is broken: " + UserText.visible(cause));
    } catch (ParserConfigurationException impossible) {
      throw new IllegalStateException(impossible);
    }
    if (pack.levels.isEmpty()) {
      throw new InvalidInput(
          null, "the file seems to be XML, but not an SLC pack: it has no Level");
    }
    return Entries.of(pack.levels);
  }

  private InvalidInput invalid(String cause) {
    return new Line(Math.max(1, line), "").invalid(cause);
  }

  @Override
  public void setDocumentLocator(Locator locator) {
    place = locator;
  }

  @Override
  public void fatalError(SAXParseException broken) throws SAXException {
    line = broken.getLineNumber();
    throw broken;
  }

  @Override
  public void startElement(String uri, String local, String name, Attributes attributes) {
    if (++elements > MOST_ELEMENTS) {
      throw invalid("an SLC file has at most " + MOST_ELEMENTS + " elements");
    }
    text.setLength(0);
    if (name.equals("Level")) {
      rows.clear();
      title = attributes.getValue("Id");
      line = place.getLineNumber();
    }
  }

  @Override
  public void characters(char[] characters, int from, int length) {
    text.append(characters, from, length);
  }

  @Override
  public void endElement(String uri, String local, String name) {
    if (name.equals("L")) {
      rows.add(text.toString());
      text.setLength(0);
    } else if (name.equals("Level")) {
      Entry level = XsbRows.level(line, rows);
      levels.add(title == null ? level : level.named(title));
      rows.clear();
    }
  }
}
