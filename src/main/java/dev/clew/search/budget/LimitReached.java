package dev.clew.search.budget;

/** Unwinds a search, so that no method can mistake running out for having searched everything. */
public final class LimitReached extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final Limit limit;

  LimitReached(Limit limit) {
    super(null, null, false, false);
    this.limit = limit;
  }

  public Limit limit() {
    return limit;
  }
}
