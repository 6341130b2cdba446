package dev.clew.solve;

import dev.clew.puzzle.InvalidInput;
import dev.clew.puzzle.Kinds;
import dev.clew.puzzle.Puzzle;
import dev.clew.puzzle.Scene;
import dev.clew.puzzle.UserText;
import dev.clew.search.Budget;
import dev.clew.search.Search;
import dev.clew.search.StateSpace;
import dev.clew.search.Successors;
import java.util.List;

/** Moves given by name, made one after another under a puzzle's rules. */
public final class Replay {
  private final int[] moves;
  private final Puzzle reached;

  Replay(Puzzle puzzle, List<String> names, Search search) {
    StateSpace space = puzzle.space(search);
    Successors children = new Successors(space);
    long[] state = space.start().clone();
    moves = new int[names.size()];
    for (int step = 0; step < moves.length; step++) {
      String name = names.get(step).strip();
      int count = space.expand(state, children);
      search.spend(4L * count);
      int child = childNamed(name, puzzle, children, count);
      if (child < 0) {
        String why = puzzle.startingAt(state).whyIllegal(name);
        throw new InvalidInput(
            "played[" + step + "]", UserText.quote(name) + " is not legal here: " + why);
      }
      moves[step] = children.moves[child];
      System.arraycopy(children.states, child * state.length, state, 0, state.length);
    }
    reached = puzzle.startingAt(state);
  }

  /** What to draw for an answered request: its solution, from where the player stands. */
  public static Scene sceneOf(Request request, Result result) {
    Search search = new Search(Budget.of(Integer.MAX_VALUE, Budget.MAX_BYTES), Search.ANY_LENGTH);
    Puzzle puzzle = Kinds.of(request.puzzle()).reader().read(request.puzzle(), () -> {});
    if (request.played() != null) {
      puzzle = new Replay(puzzle, request.played(), search).reached;
    }
    List<String> moves = result.solution() == null ? List.of() : result.solution().moves();
    return puzzle.scene(new Replay(puzzle, moves, search).moves);
  }

  private static int childNamed(String name, Puzzle puzzle, Successors children, int count) {
    for (int child = 0; child < count; child++) {
      if (puzzle.isNamed(children.moves[child], name)) {
        return child;
      }
    }
    return -1;
  }

  int[] moves() {
    return moves;
  }

  Puzzle reached() {
    return reached;
  }
}
