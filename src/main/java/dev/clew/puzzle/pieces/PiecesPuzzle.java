package dev.clew.puzzle.pieces;

import dev.clew.puzzle.Field;
import dev.clew.puzzle.Game;
import dev.clew.puzzle.Kind;
import dev.clew.puzzle.MoveNames;
import dev.clew.puzzle.Puzzle;
import dev.clew.puzzle.Scene;
import dev.clew.search.Outcome;
import dev.clew.search.Search;
import dev.clew.search.StateSpace;
import dev.clew.search.budget.Budget;
import dev.clew.tables.Tables;
import java.util.ArrayList;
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
  public static final Kind KIND = new Kind("pieces", PiecesReader::read);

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
        : PiecesStrategy.solve(space, lineup, search);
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
    return positions.get(PiecesSpace.from(move)) + "-" + positions.get(PiecesSpace.to(move));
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
    Set<Scene.Step> links = new LinkedHashSet<>();
    for (PieceGroup group : lineup.groups) {
      for (int from = 0; from < positions.size(); from++) {
        for (int to : group.neighbours()[from]) {
          links.add(new Scene.Step(Math.min(from, to), Math.max(from, to)));
        }
      }
    }
    int[] places = lineup.startPlaces();
    List<Scene.Piece> pieces =
        IntStream.range(0, places.length)
            .mapToObj(piece -> new Scene.Piece(lineup.labelOf(piece), places[piece]))
            .toList();
    List<Scene.Step> steps =
        Arrays.stream(moves)
            .mapToObj(move -> new Scene.Step(PiecesSpace.from(move), PiecesSpace.to(move)))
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

  /**
   * A group takes one of the combinations of free positions, so that no start comes twice. While
   * there are too many of those to number, its pieces choose one by one.
   */
  @Override
  public Puzzle withStart(IntUnaryOperator choose) {
    List<Integer> free = new ArrayList<>(IntStream.range(0, positions.size()).boxed().toList());
    int[] places = new int[lineup.pieces()];
    int piece = 0;
    for (PieceGroup group : lineup.groups) {
      int left = group.size();
      for (; Lineup.combinations(free.size(), left) > Integer.MAX_VALUE; left--) {
        places[piece++] = free.remove(choose.applyAsInt(free.size()));
      }
      double rank = choose.applyAsInt((int) Lineup.combinations(free.size(), left));
      for (int at = free.size() - 1; left > 0; at--) {
        double withoutIt = Lineup.combinations(at, left);
        if (rank >= withoutIt) {
          rank -= withoutIt;
          places[piece++] = free.remove(at);
          left--;
        }
      }
    }
    return withPlaces(places);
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
