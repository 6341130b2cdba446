package dev.clew.puzzle.blocks;

import dev.clew.puzzle.Field;
import dev.clew.puzzle.Puzzle;
import dev.clew.puzzle.UserText;
import dev.clew.puzzle.blocks.rules.Block;
import dev.clew.puzzle.blocks.rules.BlocksRules;
import dev.clew.puzzle.blocks.rules.MoveMetric;
import dev.clew.puzzle.blocks.rules.Tray;
import dev.clew.puzzle.blocks.rules.TrayCells;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Checks a request's {@code puzzle}, and finds the blocks in its grid. */
final class BlocksReader {
  static final char EMPTY = '.';
  static final char WALL = '#';

  private static final List<String> FIELDS = List.of("type", "grid", "goal", "lengthwise", "move");
  private static final List<String> CORNER_FIELDS = List.of("row", "col");
  private static final List<MoveMetric> METRICS = List.of(MoveMetric.values());

  private final Field grid;
  private final Field goals;
  private final boolean lengthwise;
  private final int[] walls;
  private int cols;

  /** By cell, the letter on it; 0 where there is none, or its block has been read. */
  private final int[] letters = new int[TrayCells.COUNT];

  private final int[] cells = new int[TrayCells.COUNT];
  private final List<Block> blocks = new ArrayList<>();
  private final List<Integer> corners = new ArrayList<>();

  private BlocksReader(Field puzzle) {
    grid = puzzle.get("grid");
    goals = puzzle.get("goal");
    lengthwise = puzzle.get("lengthwise").asBoolean(false);
    if (!grid.isList() || grid.size() == 0 || grid.size() > TrayCells.SIDE) {
      throw grid.expected("an array of 1 to 16 rows, such as [\"AA.\", \".B.\"]");
    }
    walls = new int[grid.size()];
  }

  static Puzzle read(Field puzzle) {
    puzzle.allowOnly(FIELDS);
    Field move = puzzle.get("move");
    return new BlocksReader(puzzle)
        .read(
            move.isPresent()
                ? move.asOneOf(METRICS, metric -> metric.name().toLowerCase(Locale.ROOT))
                : MoveMetric.SLIDE);
  }

  private Puzzle read(MoveMetric metric) {
    for (int row = 0; row < walls.length; row++) {
      readRow(row);
    }
    if (!goals.isPresent() || goals.keys().isEmpty()) {
      throw goals.invalid(
          "must say where at least one block goes, such as {\"A\": {\"row\": 2, \"col\": 4}}");
    }
    for (int cell = 0; cell < walls.length * TrayCells.SIDE; cell++) {
      if (letters[cell] != 0) {
        readBlock(cell);
      }
    }
    var rules =
        new BlocksRules(
            walls.length, cols, walls, blocks.toArray(new Block[0]), lengthwise, metric);
    checkGoals(rules);
    int[] start = new int[corners.size()];
    Arrays.setAll(start, corners::get);
    return new BlocksPuzzle(rules, start);
  }

  private void readRow(int row) {
    Field line = grid.get(row);
    String text = line.asString();
    int length = text.codePointCount(0, text.length());
    if (row == 0) {
      cols = length;
    }
    if (length == 0 || length > TrayCells.SIDE) {
      throw line.invalid("must have from 1 to 16 cells, not " + length);
    }
    if (length != cols) {
      throw line.invalid("must have %d cells, like the first row, not %d".formatted(cols, length));
    }
    for (int col = 0, at = 0; col < cols; col++) {
      int mark = text.codePointAt(at);
      at += Character.charCount(mark);
      if (mark == WALL) {
        walls[row] |= 1 << col;
      } else if (Character.isLetterOrDigit(mark)) {
        letters[TrayCells.at(row, col)] = mark;
      } else if (mark != EMPTY) {
        throw line.invalid(
            "%s in column %d is not . (empty), # (a wall), or a letter or digit (a block)"
                .formatted(UserText.quote(Character.toString(mark)), col));
      }
    }
  }

  /** Reads the block whose first cell in reading order this is. */
  private void readBlock(int first) {
    int letter = letters[first];
    String name = Character.toString(letter);
    for (Block block : blocks) {
      if (block.letter == letter) {
        throw grid.get(TrayCells.row(first))
            .invalid(
                "block %s is in two parts: the one at %s does not touch the rest. Join them, or give each its own letter"
                    .formatted(name, TrayCells.describe(first)));
      }
    }
    int[] offsets = takeConnected(first);
    int left = TrayCells.SIDE;
    for (int cell : offsets) {
      left = Math.min(left, TrayCells.col(cell));
    }
    int corner = TrayCells.at(TrayCells.row(first), left);
    Arrays.setAll(offsets, index -> offsets[index] - corner);
    Block block = new Block(letter, offsets, readGoal(goals.get(name)));
    if (lengthwise && (block.height == 1) == (block.width == 1)) {
      throw grid.get(TrayCells.row(first))
          .invalid(
              "with lengthwise, block %s at %s must be a straight bar of two or more cells%s"
                  .formatted(
                      name,
                      TrayCells.describe(first),
                      offsets.length == 1 ? "; for a cell that never moves, write #" : ""));
    }
    blocks.add(block);
    corners.add(corner);
  }

  /** The cells with the same letter that are joined to this one, in reading order. */
  private int[] takeConnected(int first) {
    int letter = letters[first];
    letters[first] = 0;
    cells[0] = first;
    int count = 1;
    for (int next = 0; next < count; next++) {
      for (int direction = 0; direction < 4; direction++) {
        int row = TrayCells.row(cells[next]) + TrayCells.down(direction);
        int col = TrayCells.col(cells[next]) + TrayCells.right(direction);
        boolean inside = row >= 0 && row < walls.length && col >= 0 && col < cols;
        if (inside && letters[TrayCells.at(row, col)] == letter) {
          letters[TrayCells.at(row, col)] = 0;
          cells[count++] = TrayCells.at(row, col);
        }
      }
    }
    Arrays.sort(cells, 0, count);
    return Arrays.copyOf(cells, count);
  }

  private int readGoal(Field goal) {
    if (!goal.isPresent()) {
      return TrayCells.NONE;
    }
    goal.allowOnly(CORNER_FIELDS);
    return TrayCells.at(
        goal.get("row").asInt(0, walls.length - 1), goal.get("col").asInt(0, cols - 1));
  }

  private void checkGoals(BlocksRules rules) {
    Tray tray = new Tray(rules);
    for (String name : goals.keys()) {
      Field goal = goals.get(name);
      Block block =
          blocks.stream()
              .filter(known -> known.name().equals(name))
              .findAny()
              .orElseThrow(() -> goal.invalid("names no block in the grid; " + listBlocks(blocks)));
      if (!block.hasGoal()) {
        throw goal.expected("a corner, such as {\"row\": 2, \"col\": 4}");
      }
      int top = TrayCells.row(block.goal);
      int left = TrayCells.col(block.goal);
      if (!tray.fits(block, top, left)) {
        throw goal.invalid(
            "with its top left corner at %s, block %s (%d high, %d wide) would %s"
                .formatted(
                    TrayCells.describe(block.goal),
                    name,
                    block.height,
                    block.width,
                    tray.isInside(block, top, left) ? "cover a wall" : "stick out of the grid"));
      }
    }
  }

  static String listBlocks(List<Block> blocks) {
    return blocks.isEmpty()
        ? "it has none"
        : blocks.stream()
            .map(Block::name)
            .sorted()
            .collect(Collectors.joining(", ", "the blocks are ", ", and letter case counts"));
  }
}
