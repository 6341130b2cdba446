package dev.clew.format.picture.svg;

import dev.clew.format.picture.Summary;
import java.util.StringJoiner;
import javax.xml.stream.XMLStreamException;

/** The clock of a picture whose pieces make their moves, rest, and begin again. */
final class Playback {
  /** The pause at each end, in moves. */
  private static final int REST = 2;

  /** The share of each move's time for which the piece glides. It stands still for the rest. */
  static final double MOVING = 0.8;

  /** Long solutions are played faster, to last about this long. */
  private static final double LONGEST_SECONDS = 90;

  private final int moves;
  private final int played;
  private final double seconds;

  Playback(int moves, int played, double secondsAMove) {
    this.moves = moves;
    this.played = played;
    this.seconds = Math.min(LONGEST_SECONDS, (moves + 2 * REST) * secondsAMove);
  }

  /** Where one piece is at each moment. */
  final class Track {
    private final StringJoiner times = new StringJoiner(";").add("0");
    private final StringJoiner points = new StringJoiner(";");
    private String point;

    Track(String first) {
      point = first;
      points.add(first);
    }

    /** Times are in moves from the first. */
    void glide(double begin, double end, String to) {
      times.add(Float.toString((float) shareAt(begin))).add(Float.toString((float) shareAt(end)));
      points.add(point).add(to);
      point = to;
    }

    /** Moves the open element along the track. */
    void animate(Svg svg) throws XMLStreamException {
      svg.open("animateTransform", "attributeName", "transform", "type", "translate");
      svg.attributes("keyTimes", times + ";1", "values", points + ";" + point);
      svg.repeatEvery(seconds);
    }
  }

  Track trackFrom(String point) {
    return new Track(point);
  }

  private double shareAt(double move) {
    return (REST + move) / (moves + 2 * REST);
  }

  /** For a hint: shows "3 moves played" during those moves, and then "5 moves to go". */
  void caption(Svg svg, double x, double y, double size) throws XMLStreamException {
    if (played == 0) {
      return;
    }
    double change = moves > played ? shareAt(played) : 1;
    svg.open("g");
    svg.label(Summary.counted(played, "move") + " played", x, y, size, Palette.PLAYED);
    svg.switchAt("opacity", "1;0", seconds, change);
    svg.close();
    svg.open("g", "opacity", 0);
    svg.label(Summary.counted(moves - played, "move") + " to go", x, y, size, Palette.SOLUTION);
    svg.switchAt("opacity", "0;1", seconds, change);
    svg.close();
  }
}
