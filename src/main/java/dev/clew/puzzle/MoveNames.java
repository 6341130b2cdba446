package dev.clew.puzzle;

import java.util.AbstractList;
import java.util.RandomAccess;
import java.util.function.IntFunction;

/** Moves as names, each made when it is asked for: a million moves need no million strings. */
public final class MoveNames extends AbstractList<String> implements RandomAccess {
  private final int[] moves;
  private final IntFunction<String> nameOf;

  public MoveNames(int[] moves, IntFunction<String> nameOf) {
    this.moves = moves;
    this.nameOf = nameOf;
  }

  @Override
  public String get(int step) {
    return nameOf.apply(moves[step]);
  }

  @Override
  public int size() {
    return moves.length;
  }
}
