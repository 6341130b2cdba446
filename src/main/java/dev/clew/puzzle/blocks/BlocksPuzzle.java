package dev.clew.puzzle.blocks;

import dev.clew.puzzle.Field;
import dev.clew.puzzle.Game;
import dev.clew.puzzle.Kind;
import dev.clew.puzzle.Puzzle;
import dev.clew.puzzle.Scene;
import dev.clew.puzzle.blocks.rules.Block;
import dev.clew.puzzle.blocks.rules.BlocksRules;
import dev.clew.puzzle.blocks.rules.TrayCells;
import dev.clew.puzzle.blocks.space.BlockGroup;
import dev.clew.puzzle.blocks.space.BlocksSpace;
import dev.clew.search.Outcome;
import dev.clew.search.Search;
import dev.clew.search.budget.Budget;
import dev.clew.tables.Tables;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Blocks of any shape that slide in a tray, until some of them stand at their goals. */
public final class BlocksPuzzle implements Puzzle {
  public static final Kind KIND = new Kind(BlocksReader::read);

  private final BlocksRules rules;
  private final Block[] blocks;
  private final int[] corners;

  /** Made when first needed, since playing needs none. */
  private volatile @Nullable List<BlockGroup> groups;

  BlocksPuzzle(BlocksRules rules, int[] corners) {
    this.rules = rules;
    this.blocks = rules.blocks();
    this.corners = corners;
  }

  private List<BlockGroup> groups() {
    List<BlockGroup> known = groups;
    if (known == null) {
      known = BlockGroup.allOf(rules, corners);
      groups = known;
    }
    return known;
  }

  @Override
  public Outcome solve(Search search, Tables tables) {
    Optional<String> obstacle = whyUnsolvable(search);
    if (obstacle.isPresent()) {
      search.using("reachability");
      return new Outcome.Unsolvable(obstacle.get());
    }
    return BlocksStrategy.solve(rules, space(search), search);
  }

  @Override
  public BlocksSpace space(Search search) {
    return BlocksSpace.of(rules, groups(), corners, search.budget());
  }

  @Override
  public Optional<String> whyUnsolvable(Search search) {
    return BlockGroup.whyUnsolvable(rules, groups());
  }

  @Override
  public List<String> namesOf(int[] moves) {
    BlocksGame game = new BlocksGame(rules, corners);
    List<String> names = new ArrayList<>(moves.length);
    for (int move : moves) {
      names.add(blocks[game.moverOf(move)].name() + ':' + game.make(move));
    }
    return names;
  }

  @Override
  public Game newGame(Budget budget) {
    return new BlocksGame(rules, corners);
  }

  @Override
  public String whyIllegal(String move) {
    BlocksGame game = new BlocksGame(rules, corners);
    game.play(move);
    return game.refusal();
  }

  @Override
  public Scene scene(int[] moves) {
    List<Scene.Body> bodies = new ArrayList<>();
    List<Scene.Body> targets = new ArrayList<>();
    for (int index = 0; index < blocks.length; index++) {
      bodies.add(body(blocks[index], corners[index]));
      if (blocks[index].hasGoal()) {
        targets.add(body(blocks[index], blocks[index].goal));
      }
    }
    BlocksGame game = new BlocksGame(rules, corners);
    List<List<Scene.Shift>> shifts = new ArrayList<>();
    for (int move : moves) {
      int mover = game.moverOf(move);
      shifts.add(
          game.make(move)
              .chars()
              .map(TrayCells.DIRECTIONS::indexOf)
              .mapToObj(way -> new Scene.Shift(mover, TrayCells.down(way), TrayCells.right(way)))
              .toList());
    }
    return new Scene.Sliding(
        rules.rows(),
        rules.cols(),
        (row, col) -> rules.isWall(row, col) ? 0 : 1,
        bodies,
        targets,
        shifts);
  }

  private static Scene.Body body(Block block, int corner) {
    return new Scene.Body(
        Scene.BodyType.BLOCK,
        block.name(),
        Arrays.stream(block.offsets)
            .mapToObj(at -> new Scene.Cell(TrayCells.row(corner + at), TrayCells.col(corner + at)))
            .toList());
  }

  @Override
  public Puzzle startingAt(long[] state) {
    return new BlocksPuzzle(rules, BlocksSpace.cornersIn(state, rules, groups()));
  }

  @Override
  public @Nullable Puzzle withStart(IntUnaryOperator choose) {
    return unlessHopeless(new BlocksStarts(rules, choose).placeAll());
  }

  @Override
  public @Nullable Puzzle withOnePieceMoved(IntUnaryOperator choose) {
    return unlessHopeless(new BlocksStarts(rules, choose).replaceOne(corners));
  }

  private @Nullable Puzzle unlessHopeless(int @Nullable [] start) {
    if (start == null) {
      return null;
    }
    BlocksPuzzle placed = new BlocksPuzzle(rules, start);
    return BlockGroup.whyUnsolvable(rules, placed.groups()).isPresent() ? null : placed;
  }

  @Override
  public Map<String, Object> toRequest(Field template) {
    int[] marks = new int[TrayCells.at(rules.rows(), 0)];
    Arrays.setAll(
        marks,
        cell ->
            rules.isWall(TrayCells.row(cell), TrayCells.col(cell))
                ? BlocksReader.WALL
                : BlocksReader.EMPTY);
    for (int index = 0; index < blocks.length; index++) {
      for (int offset : blocks[index].offsets) {
        marks[corners[index] + offset] = blocks[index].letter;
      }
    }
    return template.with(
        "grid",
        IntStream.range(0, rules.rows())
            .mapToObj(row -> new String(marks, TrayCells.at(row, 0), rules.cols()))
            .toList());
  }
}
