package dev.clew.search;

/** Numbers the states that a search meets, so that what it knows of them can live in arrays. */
sealed interface StateIndex permits StateIndex.Dense, HashedIndex {
  int ABSENT = -1;

  static StateIndex of(StateSpace space, Search search) {
    return space.denseSize() > 0 ? new Dense(space.denseSize()) : new HashedIndex(space, search);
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
