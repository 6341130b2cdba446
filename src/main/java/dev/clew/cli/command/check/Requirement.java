package dev.clew.cli.command.check;

/** What {@code --require} can ask of every level, beside a solution. */
enum Requirement {
  /** A par recorded in its {@code meta}. */
  PAR("par"),
  /** Exactly one optimal solution. */
  UNIQUE("unique"),
  /** No legal moves that lead to a position with no solution. */
  NEVER_STUCK("never-stuck");

  private final String word;

  Requirement(String word) {
    this.word = word;
  }

  /** As it is typed: picocli matches an enum by this too. */
  @Override
  public String toString() {
    return word;
  }
}
