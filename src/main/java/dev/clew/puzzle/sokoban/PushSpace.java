package dev.clew.puzzle.sokoban;

import dev.clew.puzzle.sokoban.board.Heading;
import dev.clew.puzzle.sokoban.board.Lurd;
import dev.clew.puzzle.sokoban.board.PlayerReach;
import dev.clew.puzzle.sokoban.board.Position;
import dev.clew.search.Successors;
import dev.clew.search.budget.Budget;
import java.util.stream.IntStream;

/**
 * The space in which a move is a walk and then one push. Where walking is free, IDA* over single
 * steps would try every walk round a room before each push.
 */
final class PushSpace extends SokobanSpace {
  private final PlayerReach reach;
  private final int maxBranching;

  PushSpace(Position start, Budget budget) {
    super(start, budget);
    reach = new PlayerReach(board);
    // A push needs a box, and a free cell for the player to stand on.
    int boxes = start.boxes().length;
    long floor = IntStream.range(0, warehouse.grid().size()).filter(warehouse::isFloor).count();
    maxBranching = Lurd.DIRECTIONS * Math.min(boxes, (int) floor - boxes);
    // The algorithm's buffer of children, which takes megabytes where there are many boxes.
    budget.reserve((long) maxBranching * words() * Long.BYTES);
  }

  @Override
  public long[] start() {
    long[] state = packing.pack(start.player(), start.boxes());
    packBoard(load(state, 0), state, 0);
    return state;
  }

  @Override
  public int maxBranching() {
    return maxBranching;
  }

  @Override
  public int expand(long[] state, Successors children) {
    budget.spend(reach.walkFrom(load(state, 0)));
    int count = reach.listMoves(Heading.PUSH, children.moves);
    for (int child = 0; child < count; child++) {
      int box = Lurd.boxOf(children.moves[child]);
      int to = box + warehouse.offset(Lurd.directionOf(children.moves[child]));
      board.moveBox(box, to);
      packBoard(box, children.states, child * state.length);
      board.moveBox(to, box);
    }
    return count;
  }

  /** Positions that differ only by a walk are one state. */
  private void packBoard(int player, long[] into, int at) {
    budget.spend(reach.walkFrom(player));
    packing.pack(reach.leastCell(), board.boxes(), into, at);
  }

  @Override
  int costBeforeFirstPush(int player) {
    return 0;
  }
}
