package dev.clew.search.store;

import dev.clew.search.budget.Budget;

/** Numbers the states that a search meets, so that what it knows of them can live in arrays. */
public sealed interface StateIndex permits StateIndex.Dense, HashedIndex {
  int ABSENT = -1;

  static StateIndex of(int denseSize, int words, Budget budget) {
    return denseSize > 0 ? new Dense(denseSize) : new HashedIndex(words, budget);
  }

  /** The state's id, given to it now if it had none. */
  int idOf(long[] states, int at);

  /** The state's id, or {@link #ABSENT} if it has none. */
  int find(long[] states, int at);

  void read(int id, long[] into);

  /** Every id given so far is below this. */
  int size();

  /** Each state is its own id. */
  record Dense(int size) implements StateIndex {
    @Override
    public int idOf(long[] states, int at) {
      return (int) states[at];
    }

    @Override
    public int find(long[] states, int at) {
      return (int) states[at];
    }

    @Override
    public void read(int id, long[] into) {
      into[0] = id;
    }
  }
}
