package dev.clew.puzzle.maze.grid;

/** The characters of a drawn maze: one whose rows are strings, and that has no {@code open}. */
public final class Marks {
  public static final String WALL = "#";
  public static final String FLOOR = ". ";
  public static final String START = "SA";
  public static final String GOAL = "GBE";

  private Marks() {}
}
