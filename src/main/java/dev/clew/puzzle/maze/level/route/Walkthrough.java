package dev.clew.puzzle.maze.level.route;

import dev.clew.puzzle.maze.level.route.LevelFlood.Verdict;
import dev.clew.puzzle.maze.level.rules.LevelMap;
import dev.clew.puzzle.maze.level.rules.Player;
import dev.clew.puzzle.maze.level.rules.Quest;
import dev.clew.search.Search;
import java.util.stream.IntStream;

/** Plays a level leg by leg, each a cheapest walk to an item or a goal, and offers the solution. */
final class Walkthrough {
  private final Quest quest;
  private final LevelMap map;
  private final LevelFlood flood;
  private final Player player;
  private final IntStream.Builder moves = IntStream.builder();

  private Walkthrough(Quest quest, LevelFlood flood) {
    this.quest = quest;
    this.map = quest.map();
    this.flood = flood;
    this.player = new Player(quest);
  }

  /** Takes the items in an order that is known to work. It may meet some of them early. */
  static void inOrder(int[] items, Quest quest, LevelFlood flood, Search search) {
    Walkthrough walk = new Walkthrough(quest, flood);
    for (int item : items) {
      if (!walk.player.hasWon() && (walk.player.taken() & 1L << item) == 0) {
        walk.goToNearest(1L << item, false);
      }
    }
    if (!walk.player.hasWon()) {
      walk.goToNearest(0, true);
    }
    walk.offerTo(search);
  }

  /** Always goes to the nearest item or goal. That needs no graph, but may get stuck. */
  static void nearestFirst(Quest quest, LevelFlood flood, Search search) {
    Walkthrough walk = new Walkthrough(quest, flood);
    long locks = walk.map.items.locks;
    boolean moved = true;
    while (moved && !walk.player.hasWon()) {
      moved = walk.goToNearest(~locks, true) || walk.goToNearest(locks, false);
    }
    if (moved) {
      walk.offerTo(search);
    }
  }

  /** False where none of them can be reached. Nothing that could do harm is taken on the way. */
  private boolean goToNearest(long items, boolean orGoal) {
    long taken = player.taken();
    long avoided = map.items.locks | map.brakingItems;
    int end =
        flood.run(
            player.cell(),
            taken,
            (cell, distance) -> {
              long gained = map.takenAfter(cell, taken) & ~taken;
              if ((gained & items) != 0 || (orGoal && quest.isSolved(cell, taken))) {
                return Verdict.FINISH;
              }
              return (gained & avoided) == 0 ? Verdict.PASS : Verdict.BLOCK;
            });
    if (end == LevelMap.NO_CELL) {
      return false;
    }
    int[] backwards = flood.movesBackFrom(end);
    for (int at = backwards.length - 1; at >= 0 && !player.hasWon(); at--) {
      player.move(backwards[at]);
      moves.add(backwards[at]);
    }
    return true;
  }

  private void offerTo(Search search) {
    if (!player.hasWon()) {
      throw new IllegalStateException("an order of items does not solve its level");
    }
    search.bounds().offer(moves.build().toArray(), player.cost());
  }
}
