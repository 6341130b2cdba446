package dev.clew.puzzle;

import java.util.List;
import java.util.function.IntBinaryOperator;

/** A puzzle and some moves, as something to draw. Pictures know scenes, and no kind of puzzle. */
public sealed interface Scene {
  record Cell(int row, int col) {}

  /**
   * A walk over a map.
   *
   * @param costAt from row and column to the cost of entering that cell, or 0 for a wall
   * @param path the start, and then each cell entered: every cell of a slide on ice, and for a
   *     portal the one stepped on and then its twin
   * @param goals empty where the last coin ends the level
   * @param features the cells of a game level that are more than floor
   */
  record Walk(
      int rows,
      int cols,
      IntBinaryOperator costAt,
      List<Cell> path,
      List<Cell> goals,
      List<Feature> features)
      implements Scene {}

  /** The name is a key's, door's, lock's or portal's, a one-way cell's direction, or empty. */
  record Feature(Cell cell, Role role, String name) {}

  enum Role {
    COIN,
    KEY,
    DOOR,
    LOCK,
    ONE_WAY,
    ICE,
    PORTAL;

    /** Whether it is a kind of floor, and not a thing that stands on the floor. */
    public boolean isGround() {
      return this == ICE || this == ONE_WAY;
    }
  }

  /**
   * Bodies that slide over a grid: blocks, or a player and boxes.
   *
   * @param floorAt from row and column to 1 for floor, or 0 for a wall
   * @param targets where bodies must end, each with the label and type of a body that belongs there
   * @param moves for each move, its one-cell steps in order. A push is the player's step and the
   *     box's.
   */
  record Sliding(
      int rows,
      int cols,
      IntBinaryOperator floorAt,
      List<Body> bodies,
      List<Body> targets,
      List<List<Shift>> moves)
      implements Scene {}

  record Body(BodyType type, String label, List<Cell> cells) {}

  enum BodyType {
    BLOCK,
    BOX,
    PLAYER
  }

  /** The body is an index into the scene's bodies. */
  record Shift(int body, int down, int right) {}

  /**
   * Pieces that move between places. Pieces, links and steps refer to places by their index.
   *
   * @param cols the places fill rows of this many, top first; 0 where they are a graph's nodes
   * @param links the graph's edges; none on a board of rows
   */
  record Board(List<String> places, int cols, List<Arc> links, List<Piece> pieces, List<Arc> steps)
      implements Scene {}

  record Piece(String label, int place) {}

  record Arc(int from, int to) {}
}
