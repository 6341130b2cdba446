package dev.clew.puzzle.pieces;

import dev.clew.puzzle.Field;
import dev.clew.puzzle.Game;
import dev.clew.puzzle.Kind;
import dev.clew.puzzle.MoveNames;
import dev.clew.puzzle.Puzzle;
import dev.clew.puzzle.Scene;
import dev.clew.puzzle.Subsets;
import dev.clew.puzzle.pieces.lineup.Lineup;
import dev.clew.puzzle.pieces.lineup.PieceGroup;
import dev.clew.puzzle.pieces.lineup.PieceMove;
import dev.clew.puzzle.pieces.space.MixedRadix;
import dev.clew.puzzle.pieces.space.PiecesHeuristic;
import dev.clew.puzzle.pieces.space.PiecesSpace;
import dev.clew.search.Outcome;
import dev.clew.search.Search;
import dev.clew.search.StateSpace;
import dev.clew.search.budget.Budget;
import dev.clew.tables.Tables;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Labelled pieces on named positions. A move takes one along an edge to an empty position. */
public final class PiecesPuzzle implements Puzzle {
  public static final Kind KIND = new Kind(PiecesReader::read);

  final Lineup lineup;

  private final List<String> positions;
  private final Map<String, Integer> numberOf;

  PiecesPuzzle(List<String> positions, Map<String, Integer> numberOf, Lineup lineup) {
    this.positions = positions;
    this.numberOf = numberOf;
    this.lineup = lineup;
  }

  @Override
  public Outcome solve(Search search, Tables tables) {
    search.using("connectivity");
    PiecesSpace space = new PiecesSpace(lineup, search.budget());
    Optional<String> proof = space.heuristic.whyUnsolvable(positions);
    return proof.isPresent()
        ? new Outcome.Unsolvable(proof.get())
        : new PiecesStrategy(space, lineup, search).solve();
  }

  @Override
  public StateSpace space(Search search) {
    return new PiecesSpace(lineup, search.budget());
  }

  @Override
  public Optional<String> whyUnsolvable(Search search) {
    return new PiecesHeuristic(lineup, search.budget()).whyUnsolvable(positions);
  }

  @Override
  public List<String> namesOf(int[] moves) {
    return new MoveNames(moves, this::nameOf);
  }

  private String nameOf(int move) {
    return positions.get(PieceMove.from(move)) + "-" + positions.get(PieceMove.to(move));
  }

  @Override
  public Game newGame(Budget budget) {
    return new PiecesGame(this, numberOf, lineup);
  }

  @Override
  public String whyIllegal(String move) {
    return new PiecesGame(this, numberOf, lineup).whyIllegal(move);
  }

  @Override
  public Scene scene(int[] moves) {
    Set<Scene.Arc> links = new LinkedHashSet<>();
    for (PieceGroup group : lineup.groups) {
      for (int from = 0; from < positions.size(); from++) {
        for (int to : group.neighbours()[from]) {
          links.add(new Scene.Arc(Math.min(from, to), Math.max(from, to)));
        }
      }
    }
    int[] places = lineup.startPlaces();
    List<Scene.Piece> pieces =
        IntStream.range(0, places.length)
            .mapToObj(piece -> new Scene.Piece(lineup.labelOf(piece), places[piece]))
            .toList();
    List<Scene.Arc> steps =
        Arrays.stream(moves)
            .mapToObj(move -> new Scene.Arc(PieceMove.from(move), PieceMove.to(move)))
            .toList();
    return new Scene.Board(positions, 0, List.copyOf(links), pieces, steps);
  }

  @Override
  public Puzzle startingAt(long[] state) {
    int[] places = new int[lineup.pieces()];
    new MixedRadix(positions.size(), places.length).unpack(state, 0, places);
    return withPlaces(places);
  }

  Puzzle withPlaces(int[] places) {
    return new PiecesPuzzle(positions, numberOf, lineup.startingAt(places));
  }

  /** Each group in turn takes some of the positions that are still free. */
  @Override
  public Puzzle withStart(IntUnaryOperator choose) {
    int[] free = IntStream.range(0, positions.size()).toArray();
    IntStream.Builder places = IntStream.builder();
    for (PieceGroup group : lineup.groups) {
      int[] taken = Subsets.pick(free, group.size(), choose);
      Arrays.stream(taken).forEach(places);
      free = Arrays.stream(free).filter(place -> Arrays.binarySearch(taken, place) < 0).toArray();
    }
    return withPlaces(places.build().toArray());
  }

  @Override
  public Map<String, Object> toRequest(Field template) {
    Field before = template.get("start");
    Map<String, Object> asWritten = new HashMap<>(); // A label may be written as a number.
    for (String position : before.keys()) {
      Object label = before.get(position).value();
      if (label != null) {
        asWritten.put(label.toString(), label);
      }
    }
    Map<String, Object> start = new LinkedHashMap<>();
    int[] places = lineup.startPlaces();
    for (int piece = 0; piece < places.length; piece++) {
      String label = lineup.labelOf(piece);
      start.put(positions.get(places[piece]), asWritten.getOrDefault(label, label));
    }
    return template.with("start", start);
  }
}
