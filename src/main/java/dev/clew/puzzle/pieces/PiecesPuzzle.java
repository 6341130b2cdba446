package dev.clew.puzzle.pieces;

import dev.clew.puzzle.ExpandingGame;
import dev.clew.puzzle.Game;
import dev.clew.puzzle.Kind;
import dev.clew.puzzle.MoveNames;
import dev.clew.puzzle.Puzzle;
import dev.clew.puzzle.Scene;
import dev.clew.puzzle.UserText;
import dev.clew.search.Outcome;
import dev.clew.search.Search;
import dev.clew.search.StateSpace;
import dev.clew.search.budget.Budget;
import dev.clew.tables.Tables;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Labelled pieces on named positions. A move takes one along an edge to an empty position. */
public final class PiecesPuzzle implements Puzzle {
  public static final Kind KIND = new Kind("pieces", PiecesReader::read);

  private final List<String> positions;
  private final List<Group> groups;

  PiecesPuzzle(List<String> positions, List<Group> groups) {
    this.positions = positions;
    this.groups = groups;
  }

  @Override
  public Outcome solve(Search search, Tables tables) {
    search.using("connectivity");
    Optional<String> proof = whyUnsolvable(search);
    return proof.isPresent()
        ? new Outcome.Unsolvable(proof.get())
        : Strategy.solve(space(search), arrangements(), search);
  }

  /** The ways to place the pieces, reachable or not. */
  private double arrangements() {
    double ways = 1;
    int free = positions.size();
    for (Group group : groups) {
      for (int placed = 1; placed <= group.size(); placed++) {
        ways = ways * free-- / placed;
      }
    }
    return ways;
  }

  @Override
  public StateSpace space(Search search) {
    return new PiecesSpace(positions.size(), groups, search);
  }

  /** Each connected part of a label's graph must hold enough pieces for its goals. */
  @Override
  public Optional<String> whyUnsolvable(Search search) {
    for (Group group : groups) {
      Distances distances = new Distances(group, search);
      for (int goal = 0; goal < group.goals().length; goal++) {
        long pieces = distances.joinedTo(goal, group.start());
        long wanted = distances.joinedTo(goal, group.goals());
        if (pieces < wanted) {
          return Optional.of(
              "of the pieces labelled %s, %d can reach %s by their edges, and the goal needs %d"
                  .formatted(
                      UserText.quote(group.label()),
                      pieces,
                      positions.get(group.goals()[goal]),
                      wanted));
        }
      }
    }
    return Optional.empty();
  }

  @Override
  public List<String> namesOf(int[] moves) {
    return new MoveNames(moves, this::nameOf);
  }

  @Override
  public Game newGame(Budget budget) {
    return new ExpandingGame(this, budget, this::isNamed);
  }

  String nameOf(int move) {
    return positions.get(PiecesSpace.from(move)) + "-" + positions.get(PiecesSpace.to(move));
  }

  /** Names are the user's own, and may differ only in letter case. */
  private boolean isNamed(int move, String name) {
    return nameOf(move).equals(name);
  }

  @Override
  public Puzzle startingAt(long[] state) {
    int[] places = new int[groups.stream().mapToInt(Group::size).sum()];
    new Packing(positions.size(), places.length).unpack(state, 0, places);
    List<Group> moved = new ArrayList<>();
    int first = 0;
    for (Group group : groups) {
      int[] start = Arrays.copyOfRange(places, first, first + group.size());
      moved.add(new Group(group.label(), group.neighbours(), start, group.goals()));
      first += group.size();
    }
    return new PiecesPuzzle(positions, moved);
  }

  @Override
  public String whyIllegal(String move) {
    List<String> ends = List.of(move.split("-", 3));
    if (ends.size() != 2) {
      return "a move is two positions joined by a hyphen, such as a-b";
    }
    for (String end : ends) {
      if (!positions.contains(end)) {
        return "there is no position " + UserText.quote(end);
      }
    }
    Optional<String> mover = labelOn(ends.get(0));
    if (mover.isEmpty()) {
      return "there is no piece on " + ends.get(0);
    }
    return labelOn(ends.get(1)).isPresent()
        ? ends.get(1) + " is taken"
        : UserText.quote(mover.get()) + " has no edge from " + ends.get(0) + " to " + ends.get(1);
  }

  private Optional<String> labelOn(String position) {
    return groups.stream()
        .filter(group -> Arrays.binarySearch(group.start(), positions.indexOf(position)) >= 0)
        .map(Group::label)
        .findFirst();
  }

  @Override
  public Scene scene(int[] moves) {
    Set<Scene.Step> links = new LinkedHashSet<>();
    List<Scene.Piece> pieces = new ArrayList<>();
    for (Group group : groups) {
      for (int from = 0; from < positions.size(); from++) {
        for (int to : group.neighbours()[from]) {
          links.add(new Scene.Step(Math.min(from, to), Math.max(from, to)));
        }
      }
      Arrays.stream(group.start()).forEach(at -> pieces.add(new Scene.Piece(group.label(), at)));
    }
    List<Scene.Step> steps =
        Arrays.stream(moves)
            .mapToObj(move -> new Scene.Step(PiecesSpace.from(move), PiecesSpace.to(move)))
            .toList();
    return new Scene.Board(positions, 0, List.copyOf(links), pieces, steps);
  }
}
