package dev.clew.format.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.io.ContentReference;
import com.fasterxml.jackson.core.io.IOContext;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.core.sym.ByteQuadsCanonicalizer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** The one Jackson set-up. */
final class Json {
  static final int MAX_DEPTH = 64;

  private static final Factory FACTORY = new Factory();

  private Json() {}

  /** Any text as a JSON string. */
  static byte[] quoted(String text) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (JsonGenerator json = FACTORY.createGenerator(bytes)) {
      json.writeString(text);
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
    return bytes.toByteArray();
  }

  /** Its byte offsets count from {@code from}. */
  static PlainTextParser parser(byte[] bytes, int from) {
    ByteQuadsCanonicalizer names = FACTORY.names();
    return new PlainTextParser(
        FACTORY.context(), FACTORY.getParserFeatures(), null, names, bytes, from, bytes.length);
  }

  /** A parser that passes over common slips, for finding where a request with one of them ends. */
  static JsonParser lenientParser(InputStream in, byte[] buffer) {
    ByteQuadsCanonicalizer names = FACTORY.names();
    JsonParser parser = new PlainTextParser(FACTORY.context(), 0, in, names, buffer, 0, 0);
    return parser
        .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS.mappedFeature())
        .enable(JsonReadFeature.ALLOW_LEADING_ZEROS_FOR_NUMBERS.mappedFeature())
        .enable(JsonReadFeature.ALLOW_TRAILING_COMMA.mappedFeature())
        .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES.mappedFeature())
        .enable(JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES.mappedFeature())
        .enable(JsonReadFeature.ALLOW_BACKSLASH_ESCAPING_ANY_CHARACTER.mappedFeature());
  }

  private static final class Factory extends JsonFactory {
    private static final long serialVersionUID = 1;
    private static final int MOST_SHARED_NAMES = 128;

    private transient volatile ByteQuadsCanonicalizer shared = ByteQuadsCanonicalizer.createRoot();

    Factory() {
      super(
          new JsonFactoryBuilder()
              .disable(Feature.INTERN_FIELD_NAMES)
              .streamReadConstraints(
                  StreamReadConstraints.builder()
                      .maxNestingDepth(MAX_DEPTH)
                      .maxStringLength(Integer.MAX_VALUE)
                      .build()));
    }

    IOContext context() {
      return _createContext(ContentReference.unknown(), false);
    }

    /**
     * The table in which parsers keep the field names that they have met. Those are users' text, so
     * it is dropped when it grows.
     */
    ByteQuadsCanonicalizer names() {
      if (shared.size() > MOST_SHARED_NAMES) {
        shared = ByteQuadsCanonicalizer.createRoot();
      }
      return shared.makeChild(_factoryFeatures);
    }
  }
}
