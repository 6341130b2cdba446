package dev.clew.puzzle.tiles.patterndb;

import static dev.clew.puzzle.tiles.patterndb.PatternIndex.TRACK_WORDS;

import dev.clew.search.Search;
import org.jspecify.annotations.Nullable;

/**
 * One pass of IDA* on pattern databases: looks for a solution of exactly a given length.
 *
 * <p>A table entry is nearly always a cache miss. So the nodes on top of the stack are expanded
 * together, a stage at a time: all children, all their indices, all the reads, all the tests. The
 * misses then overlap, and no stage has a branch that is hard to predict.
 *
 * <p>Children take their parents' place in the same order. The stack therefore stays sorted by
 * path, with the deepest nodes on top, and the first solution to appear is the first in that order.
 *
 * <p>A node is a header, its first moves, and a {@link PatternIndex} track for each of two views. A
 * detour is a move that raises a view's heuristic. Each costs two moves, so only so many are left,
 * and a node is cut off when either count falls below zero. The header:
 *
 * <pre>
 *   bit  63              48 47              32 31         8 7                 0
 *       | detours, view 1  | detours, view 0  | moves left | the move into it  |
 * </pre>
 *
 * A candidate is a child that waits for a table read:
 *
 * <pre>
 *   bit  31                    7    6    5            2 1         0
 *       | node's array index    | view | blank's cell  | direction |
 * </pre>
 */
final class PatternPass {
  /** A node remembers this many of its first moves, at two bits each. */
  static final int MOVES_KEPT = 32;

  static final int MOST_BATCH = 32;

  private static final int PATH = 1;
  private static final int TRACKS = 2;
  private static final int NODE_WORDS = TRACKS + 2 * TRACK_WORDS;

  private static final int LEFT_SHIFT = 8;
  private static final int DETOURS_SHIFT = 32;
  private static final int DETOURS_BITS = 16;

  private static final int VIEW_SHIFT = DualLookup.MOVE_BITS;
  private static final int PLACE_SHIFT = VIEW_SHIFT + 1;

  private static final int MOST_CHILDREN = 3 * MOST_BATCH + 1;
  static final int CHILDREN_WORDS = MOST_CHILDREN * NODE_WORDS;

  private final DualLookup lookup;
  private final PatternIndex index;
  private final long[] table;
  private final Search search;
  private final PassMemory memory;

  /** Grows downward, from the end to {@link #top}. */
  private long[] stack;

  private int top;

  private final long[] children;
  private final int[] candidates = new int[MOST_CHILDREN];
  private final int[] slots = new int[MOST_CHILDREN];
  private final int[] entries = new int[MOST_CHILDREN];
  private final int[] bits = new int[MOST_CHILDREN];

  private int length;
  private boolean solved;
  private long firstMoves;

  /** While counting: by first direction, the solutions met. */
  private long @Nullable [] solutions;

  PatternPass(DualLookup lookup, PassMemory memory, Search search) {
    this.lookup = lookup;
    this.memory = memory;
    this.search = search;
    index = lookup.index;
    table = lookup.table;
    children = memory.children;
    stack = memory.stack;
    top = stack.length;
  }

  /** Starts from where the views stand. The length is at least their heuristic, and not zero. */
  void begin(int length) {
    this.length = length;
    solved = false;
    top = stack.length;
    makeRoom(1);
    long header = lookup.start() | ((long) length << LEFT_SHIFT);
    for (int view = 0; view < 2; view++) {
      int detours = (length - lookup.heuristic(view)) / 2;
      header |= (long) detours << (DETOURS_SHIFT + view * DETOURS_BITS);
      lookup.copyTrack(view, stack, top + TRACKS + view * TRACK_WORDS);
    }
    stack[top] = header;
    stack[top + PATH] = 0;
  }

  /** Makes the pass go on past every solution, and count each into this array. */
  void countInto(long[] byFirstDirection) {
    solutions = byFirstDirection;
  }

  boolean isExhausted() {
    return top == stack.length;
  }

  boolean isSolved() {
    return solved;
  }

  /** One of the solution's first {@link #MOVES_KEPT} directions. */
  int direction(int move) {
    return (int) (firstMoves >>> (2 * move)) & 3;
  }

  /** Expands up to so many nodes, and returns how many it did. */
  int expand(int batch) {
    int parents = Math.min(batch, (stack.length - top) / NODE_WORDS);
    int count = popAndListMoves(parents);
    makeChildren(count);
    for (int look = 0; look < 2; look++) {
      slideAll(count);
      readAll(count);
      count = keepWithinLength(count);
    }
    push(solutions == null ? keepNew(count) : keepAll(count, solutions));
    return parents;
  }

  private int popAndListMoves(int parents) {
    int count = 0;
    int at = top;
    top += parents * NODE_WORDS;
    for (; at < top; at += NODE_WORDS) {
      count = lookup.listMoves((byte) stack[at], at << PLACE_SHIFT, candidates, count);
    }
    return count;
  }

  private void makeChildren(int count) {
    for (int i = 0; i < count; i++) {
      int parent = candidates[i] >>> PLACE_SHIFT;
      int move = candidates[i] & ((1 << DualLookup.MOVE_BITS) - 1);
      int child = i * NODE_WORDS;
      copyNode(stack, parent, children, child);
      long header = stack[parent];
      int depth = length - movesLeft(header);
      long whileKept = ((long) depth - MOVES_KEPT) >> 63;
      children[child] = ((header & ~0xFF) | move) - (1 << LEFT_SHIFT);
      children[child + PATH] |= (DualLookup.directionOf(move) & whileKept) << (2 * depth);
      candidates[i] = (child << PLACE_SHIFT) | (firstView(header, move) << VIEW_SHIFT) | move;
    }
  }

  /**
   * The view with fewer detours left is likelier to spare us the other's read. Between equals, the
   * one that sees a sideways move is cheaper, as its entry lies near the last.
   */
  private int firstView(long header, int move) {
    int first = (char) (header >>> DETOURS_SHIFT);
    int second = (int) (header >>> (DETOURS_SHIFT + DETOURS_BITS));
    return (second - first - lookup.cheaperView(move)) >>> 31;
  }

  private void slideAll(int count) {
    for (int i = 0; i < count; i++) {
      int candidate = candidates[i];
      int track = (candidate >>> PLACE_SHIFT) + TRACKS + viewOf(candidate) * TRACK_WORDS;
      slots[i] = index.slide(children, track, lookup.step(candidate & ((1 << PLACE_SHIFT) - 1)));
    }
  }

  private void readAll(int count) {
    for (int i = 0; i < count; i++) {
      entries[i] = index.entryAt(children, slots[i]);
    }
    for (int i = 0; i < count; i++) {
      bits[i] = PatternIndex.read(table, entries[i]);
    }
  }

  /** Also turns the candidates that it keeps to their other view. */
  private int keepWithinLength(int count) {
    int kept = 0;
    for (int i = 0; i < count; i++) {
      int candidate = candidates[i];
      int child = candidate >>> PLACE_SHIFT;
      long farther = PatternIndex.settle(children, slots[i], bits[i]);
      int shift = DETOURS_SHIFT + viewOf(candidate) * DETOURS_BITS;
      long header = children[child] - (farther << shift);
      children[child] = header;
      candidates[kept] = candidate ^ (1 << VIEW_SHIFT);
      kept += (int) (~header >>> (shift + DETOURS_BITS - 1)) & 1;
    }
    return kept;
  }

  private int keepNew(int count) {
    int kept = 0;
    for (int i = 0; i < count && !solved; i++) {
      int candidate = candidates[i];
      int child = candidate >>> PLACE_SHIFT;
      long board = children[child + TRACKS];
      int left = movesLeft(children[child]);
      if (left > 0) {
        candidates[kept] = candidate;
        kept += memory.markSeen(board, left);
      } else if (board == lookup.goal) {
        solved = true;
        firstMoves = children[child + PATH];
      }
    }
    return kept;
  }

  /** A board met twice is kept twice, since each way to it begins other solutions. */
  private int keepAll(int count, long[] byFirstDirection) {
    int kept = 0;
    for (int i = 0; i < count; i++) {
      int child = candidates[i] >>> PLACE_SHIFT;
      if (movesLeft(children[child]) > 0) {
        candidates[kept++] = candidates[i];
      } else if (children[child + TRACKS] == lookup.goal) {
        byFirstDirection[(int) children[child + PATH] & 3]++;
      }
    }
    return kept;
  }

  private void push(int count) {
    makeRoom(count);
    for (int i = 0; i < count; i++) {
      copyNode(children, candidates[i] >>> PLACE_SHIFT, stack, top + i * NODE_WORDS);
    }
  }

  private void makeRoom(int nodes) {
    if (top < nodes * NODE_WORDS) {
      int added = stack.length;
      search.budget().reserve((long) added * Long.BYTES);
      long[] larger = new long[added + stack.length];
      System.arraycopy(stack, 0, larger, added, stack.length);
      stack = larger;
      top += added;
    }
    top -= nodes * NODE_WORDS;
  }

  /** For so few words, a loop that the JIT unrolls beats a call of arraycopy. */
  private static void copyNode(long[] from, int at, long[] to, int place) {
    for (int word = 0; word < NODE_WORDS; word++) {
      to[place + word] = from[at + word];
    }
  }

  private static int movesLeft(long header) {
    return (int) header >>> LEFT_SHIFT;
  }

  private static int viewOf(int candidate) {
    return (candidate >>> VIEW_SHIFT) & 1;
  }
}
