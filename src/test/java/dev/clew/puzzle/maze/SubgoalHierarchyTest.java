package dev.clew.puzzle.maze;

import static org.assertj.core.api.Assertions.assertThat;

import dev.clew.puzzle.Field;
import dev.clew.puzzle.maze.astar.CornerPath;
import dev.clew.puzzle.maze.astar.ExactCosts;
import dev.clew.puzzle.maze.grid.BitLines;
import dev.clew.puzzle.maze.grid.Goals;
import dev.clew.puzzle.maze.grid.Grid;
import dev.clew.puzzle.maze.grid.Step;
import dev.clew.puzzle.maze.grid.Trip;
import dev.clew.puzzle.maze.read.MazeReader;
import dev.clew.puzzle.maze.subgoal.HierarchySearch;
import dev.clew.search.Search;
import dev.clew.search.budget.Budget;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The hierarchy against the textbook search, on maps far smaller than those that would repay it.
 */
class SubgoalHierarchyTest {
  private static final int ROUNDS = Integer.getInteger("maze.rounds", 1000) / 5;

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void everyWayIsTheShortestWithAnyNumberOfLandmarks(boolean diagonal) {
    Random random = new Random(12);
    int withCore = 0;
    for (int round = 0; round < ROUNDS; round++) {
      List<String> map = Maps.any(1 + random.nextInt(45), 1 + random.nextInt(80), random);
      PlainMaze first = PlainMaze.across(map, diagonal, Map.of(), random);
      Budget budget = Budget.of(60_000, 1 << 30);
      Grid grid = MazeReader.read(Field.named("puzzle", first.puzzle()), budget).grid();
      var hierarchy =
          new HierarchySearch(new ExactCosts(grid), BitLines.rowsOf(grid.cells, budget), budget);
      for (int query = 0; query < 6; query++) {
        PlainMaze maze = first.withOtherEnds(query % 3 == 2 ? 2 + random.nextInt(9) : 1, random);
        CornerPath way =
            hierarchy.solve(
                new Trip(grid, maze.start(), new Goals(maze.goals())), new Search(budget));
        assertThat(Optional.ofNullable(way).map(found -> maze.replay(namesOf(found, budget))))
            .as(maze::toString)
            .isEqualTo(maze.dijkstra());
        hierarchy.addLandmarks(query, 1 << 20);
      }
      withCore += hierarchy.landmarks() > 0 ? 1 : 0;
    }
    assertThat(withCore).isGreaterThan(ROUNDS / 20);
  }

  private static List<String> namesOf(CornerPath way, Budget budget) {
    return Arrays.stream(way.moves(budget)).mapToObj(move -> Step.of(move).name()).toList();
  }
}
