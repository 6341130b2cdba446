package dev.clew.format.picture.svg;

import dev.clew.puzzle.Scene.Feature;
import dev.clew.puzzle.Scene.Role;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.xml.stream.XMLStreamException;

/** The coins, keys, doors and other features of a game level. Those of one name share a colour. */
final class SvgFeatures {
  /** Each is drawn round the middle of a cell that is 10 across. */
  private static final String COIN = "M-2.6 0a2.6 2.6 0 1 0 5.2 0a2.6 2.6 0 1 0-5.2 0M0-1.3V1.3";

  private static final String KEY = "M-.5-.7H4V2.2H2.7V.7H-.5A1.9 1.9 0 1 1-.5-.7Z";
  private static final String DOOR = "M-3.5 4.4V-1a3.5 3.4 0 0 1 7 0V4.4ZM1.4 1h1";
  private static final String LOCK =
      "M-3.3-1H3.3V4H-3.3ZM-2.4-1v-1a2.4 2.4 0 0 1 4.8 0v1h-1v-1a1.4 1.4 0 0 0-2.8 0v1M0 .5v2";
  private static final String ARROW = "M-2.5-3.5L3.5 0L-2.5 3.5L-1 0Z";
  private static final String ICE = "M-5-5H5V5H-5Z";
  private static final String PORTAL =
      "M-4.2 0a4.2 4.2 0 1 0 8.4 0a4.2 4.2 0 1 0-8.4 0M-2.2 0a2.2 2.2 0 1 1 4.4 0a2.2 2.2 0 1 1-4.4 0";

  private SvgFeatures() {}

  /** Ice and one-way cells lie under the path, and the other features over it. */
  static void draw(List<Feature> features, boolean underPath, Svg svg) throws XMLStreamException {
    List<Feature> layer =
        features.stream().filter(feature -> feature.role().isGround() == underPath).toList();
    Map<String, String> colours =
        Palette.coloursOf(layer.stream().map(Feature::name).filter(name -> !name.isEmpty()));
    for (Feature feature : layer) {
      Role role = feature.role();
      int turn = role == Role.ONE_WAY ? 90 * "RDLU".indexOf(feature.name()) : 0;
      String place = Svg.join(feature.cell().col() + 0.5, feature.cell().row() + 0.5);
      svg.open("path", "transform", "translate(" + place + ") scale(.1) rotate(" + turn + ")");
      svg.attributes("d", shapeOf(role), "stroke-width", 0.35, "stroke-linejoin", "round");
      switch (role) {
        case ICE -> svg.attributes("fill", "#8fd8ee", "fill-opacity", 0.5);
        case ONE_WAY -> svg.attributes("fill", Palette.FAINT);
        default -> {
          svg.attributes("fill", colours.getOrDefault(feature.name(), "#ffd83d"));
          svg.attributes("stroke", Palette.INK);
          svg.text("title", (role.name().toLowerCase(Locale.ROOT) + " " + feature.name()).strip());
        }
      }
      svg.close();
    }
  }

  private static String shapeOf(Role role) {
    return switch (role) {
      case COIN -> COIN;
      case KEY -> KEY;
      case DOOR -> DOOR;
      case LOCK -> LOCK;
      case ONE_WAY -> ARROW;
      case ICE -> ICE;
      case PORTAL -> PORTAL;
    };
  }
}
