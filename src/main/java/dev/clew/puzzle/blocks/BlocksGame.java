package dev.clew.puzzle.blocks;

import dev.clew.puzzle.Game;
import dev.clew.puzzle.Puzzle;
import dev.clew.puzzle.blocks.rules.Block;
import dev.clew.puzzle.blocks.rules.BlocksRules;
import dev.clew.puzzle.blocks.rules.MoveMetric;
import dev.clew.puzzle.blocks.rules.Tray;
import dev.clew.puzzle.blocks.rules.TrayCells;
import dev.clew.search.StateSpace;
import java.util.List;

/** Blocks being moved. It turns a move's name, such as {@code B:DL}, into its code, and back. */
final class BlocksGame implements Game {
  private final BlocksRules rules;
  private final Block[] blocks;
  private final int[] corners;
  private final Tray tray;

  private String refusal = "";

  BlocksGame(BlocksRules rules, int[] start) {
    this.rules = rules;
    blocks = rules.blocks();
    corners = start.clone();
    tray = new Tray(rules);
    tray.setUp(corners);
  }

  @Override
  public int play(String name) {
    int colon = name.isEmpty() ? 0 : Character.charCount(name.codePointAt(0));
    if (name.length() < colon + 2 || name.charAt(colon) != ':') {
      return refuse("a move is a block, a colon and its steps, such as A:RR");
    }
    int index = indexOf(name.codePointAt(0));
    if (index < 0) {
      return refuse("there is no such block; " + BlocksReader.listBlocks(List.of(blocks)));
    }
    Block block = blocks[index];
    int from = corners[index];
    tray.toggle(block, from);
    int to = follow(block, from, name, colon + 1);
    corners[index] = to < 0 ? from : to;
    tray.toggle(block, corners[index]);
    return to < 0 ? StateSpace.NO_MOVE : block.move(from, to);
  }

  /** Why the last move that {@link #play} refused is not legal. */
  String refusal() {
    return refusal;
  }

  private int refuse(String why) {
    refusal = why;
    return StateSpace.NO_MOVE;
  }

  private int indexOf(int letter) {
    int index = blocks.length - 1;
    while (index >= 0 && blocks[index].letter != letter) {
      index--;
    }
    return index;
  }

  /** Where a lifted block ends after the steps in a move's name; negative if they are refused. */
  private int follow(Block block, int from, String name, int firstStep) {
    int corner = from;
    for (int at = firstStep; at < name.length(); at++) {
      int direction = directionOf(name.charAt(at));
      if (direction < 0) {
        return refuse("each step is U, D, L or R");
      }
      if (at > firstStep && rules.metric() == MoveMetric.STEP) {
        return refuse("a move is a single step in this puzzle; write each step as its own move");
      }
      if (rules.metric() == MoveMetric.SLIDE && direction != directionOf(name.charAt(firstStep))) {
        return refuse("a move is a straight slide in this puzzle; a turn begins another move");
      }
      int next = tray.step(block, corner, direction);
      if (next == TrayCells.NONE) {
        return refuse(obstacle(block, corner, direction, at - firstStep + 1));
      }
      corner = next;
    }
    return corner == from ? refuse(block.name() + " would end where it began") : corner;
  }

  private static int directionOf(char letter) {
    return TrayCells.DIRECTIONS.indexOf(Character.toUpperCase(letter));
  }

  private String obstacle(Block block, int corner, int direction, int step) {
    if (!rules.allows(block, direction)) {
      return "%s moves only along its length: %s"
          .formatted(block.name(), block.height == 1 ? "L or R" : "U or D");
    }
    String lead = "at step %d, %s would ".formatted(step, block.name());
    int top = TrayCells.row(corner) + TrayCells.down(direction);
    int left = TrayCells.col(corner) + TrayCells.right(direction);
    if (!tray.isInside(block, top, left)) {
      return lead + "leave the grid";
    }
    for (int offset : block.offsets) {
      int cell = TrayCells.at(top, left) + offset;
      for (int other = 0; other < blocks.length; other++) {
        if (blocks[other] != block && blocks[other].covers(corners[other], cell)) {
          return lead + "hit " + blocks[other].name() + " at " + TrayCells.describe(cell);
        }
      }
    }
    return lead + "hit a wall";
  }

  /** The index of the block that a legal move's code moves. */
  int moverOf(int move) {
    int index = 0;
    while (corners[index] + blocks[index].offsets[0] != TrayCells.from(move)) {
      index++;
    }
    return index;
  }

  /** Makes a legal move, and returns the letters of its steps. */
  String make(int move) {
    int index = moverOf(move);
    Block block = blocks[index];
    tray.toggle(block, corners[index]);
    tray.flood(block, corners[index], rules.metric());
    corners[index] = TrayCells.to(move) - block.offsets[0];
    tray.toggle(block, corners[index]);
    return tray.routeTo(corners[index]);
  }

  @Override
  public boolean isAtGoal() {
    for (int index = 0; index < blocks.length; index++) {
      if (blocks[index].hasGoal() && blocks[index].goal != corners[index]) {
        return false;
      }
    }
    return true;
  }

  @Override
  public Puzzle position() {
    return new BlocksPuzzle(rules, corners.clone());
  }
}
