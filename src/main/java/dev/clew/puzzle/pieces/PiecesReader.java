package dev.clew.puzzle.pieces;

import static java.util.function.Predicate.not;

import dev.clew.puzzle.Field;
import dev.clew.puzzle.UserText;
import dev.clew.puzzle.pieces.lineup.Lineup;
import dev.clew.puzzle.pieces.lineup.PieceGroup;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Checks a {@code pieces} request, and numbers its positions in the order that edges name them. */
final class PiecesReader {
  private static final int MAX_POSITIONS = 256;
  private static final int MAX_PIECES = 32;
  private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{M}\\p{Nd}_]{1,100}");

  private final Map<String, Integer> positions = new LinkedHashMap<>();

  private PiecesReader() {}

  static PiecesPuzzle read(Field puzzle) {
    puzzle.allowOnly(List.of("type", "edges", "start", "goal"));
    return new PiecesReader().build(puzzle.get("edges"), puzzle.get("start"), puzzle.get("goal"));
  }

  private PiecesPuzzle build(Field edges, Field startField, Field goalField) {
    Map<String, BitSet> ownEdges = new HashMap<>();
    BitSet sharedEdges = new BitSet();
    if (edges.value() instanceof Map<?, ?>) {
      if (edges.keys().size() > MAX_POSITIONS) {
        throw edges.invalid("has edges for more than " + MAX_POSITIONS + " labels");
      }
      edges.keys().forEach(label -> ownEdges.put(label, readEdges(edges.get(label))));
    } else if (edges.isList()) {
      sharedEdges = readEdges(edges);
    } else {
      throw edges.expected("an array of pairs of positions, or an object of those by label");
    }
    Map<String, BitSet> start = readPlacement(startField);
    if (!edges.isList()) {
      refuseMisspeltLabel(edges, start.keySet());
    }
    Map<String, BitSet> goal = readPlacement(goalField);
    goal.forEach(
        (label, wanted) -> {
          int present = start.getOrDefault(label, new BitSet()).cardinality();
          if (wanted.cardinality() > present) {
            throw goalField.invalid(
                "places %d of the label %s, and the start has %d"
                    .formatted(wanted.cardinality(), UserText.quote(label), present));
          }
        });
    Map<BitSet, int[][]> graphs = new HashMap<>();
    List<PieceGroup> groups = new ArrayList<>();
    for (String label : start.keySet()) {
      int[][] graph =
          graphs.computeIfAbsent(ownEdges.getOrDefault(label, sharedEdges), this::neighboursOf);
      int[] places = placesOf(label, start);
      groups.add(
          new PieceGroup(
              Collections.nCopies(places.length, label), graph, places, placesOf(label, goal)));
    }
    return new PiecesPuzzle(
        List.copyOf(positions.keySet()), positions, Lineup.merging(positions.size(), groups));
  }

  private static int[] placesOf(String label, Map<String, BitSet> placement) {
    return placement.getOrDefault(label, new BitSet()).stream().toArray();
  }

  /** Edges for no piece may be meant, and so may a piece with no edges. Both at once is a typo. */
  private static void refuseMisspeltLabel(Field edges, Set<String> labels) {
    Optional<String> unused = edges.keys().stream().filter(not(labels::contains)).findFirst();
    Optional<String> stuck = labels.stream().filter(not(edges.keys()::contains)).findFirst();
    if (unused.isPresent() && stuck.isPresent()) {
      throw edges
          .get(unused.get())
          .invalid(
              ("no piece has the label %s, and the label %s has no edges; spell them alike,"
                      + " or give [] as the edges of pieces that must not move")
                  .formatted(UserText.quote(unused.get()), UserText.quote(stuck.get())));
    }
  }

  /** A bit for each ordered pair of positions that an edge joins. */
  private BitSet readEdges(Field edges) {
    BitSet joined = new BitSet();
    for (Field edge : edges.items()) {
      if (!edge.isList() || edge.size() != 2) {
        throw edge.expected("a pair of positions, such as [\"a\", \"b\"]");
      }
      int one = numberOf(edge.get(0));
      int other = numberOf(edge.get(1));
      if (one != other) {
        joined.set(one * MAX_POSITIONS + other);
        joined.set(other * MAX_POSITIONS + one);
      }
    }
    return joined;
  }

  private int numberOf(Field position) {
    String name = position.asName();
    Integer known = positions.get(name);
    if (known != null) {
      return known;
    }
    if (!NAME.matcher(name).matches()) {
      throw position.expected("a name of 1 to 100 letters, digits and _");
    }
    if (positions.size() == MAX_POSITIONS) {
      throw position.invalid("is one position more than the limit of " + MAX_POSITIONS);
    }
    positions.put(name, positions.size());
    return positions.size() - 1;
  }

  private int[][] neighboursOf(BitSet joined) {
    int[][] neighbours = new int[positions.size()][];
    Arrays.setAll(
        neighbours,
        from -> joined.get(from * MAX_POSITIONS, (from + 1) * MAX_POSITIONS).stream().toArray());
    return neighbours;
  }

  /** Labels are sorted, so that the order of an object's fields does not change the answer. */
  private Map<String, BitSet> readPlacement(Field placement) {
    Map<String, BitSet> byLabel = new TreeMap<>();
    int pieces = 0;
    for (String name : placement.keys()) {
      Field piece = placement.get(name);
      Integer position = positions.get(name);
      if (position == null) {
        throw piece.invalid("the position " + UserText.quote(name) + " is in no edge");
      }
      if (piece.isPresent()) {
        byLabel.computeIfAbsent(piece.asName(), label -> new BitSet()).set(position);
        pieces++;
      }
    }
    if (pieces > MAX_PIECES) {
      throw placement.invalid("has " + pieces + " pieces, and the limit is " + MAX_PIECES);
    }
    return byLabel;
  }
}
