package dev.clew.puzzle.maze.legend;

import dev.clew.puzzle.Field;
import dev.clew.puzzle.Scene;
import dev.clew.puzzle.maze.grid.Step;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What a cell is. A role that is more than wall, floor, start or goal makes a maze a game level.
 *
 * @param name a key's, door's, lock's or portal's, a one-way cell's direction, or empty
 */
public record CellRole(Type type, String name) {
  public static final CellRole WALL = new CellRole(Type.WALL, "");
  public static final CellRole FLOOR = new CellRole(Type.FLOOR, "");
  public static final CellRole START = new CellRole(Type.START, "");
  public static final CellRole GOAL = new CellRole(Type.GOAL, "");

  public enum Type {
    WALL(null, false),
    FLOOR(null, false),
    START(null, false),
    GOAL(null, false),
    COIN(Scene.Role.COIN, false),
    KEY(Scene.Role.KEY, true),
    DOOR(Scene.Role.DOOR, true),
    LOCK(Scene.Role.LOCK, true),
    ONE_WAY(Scene.Role.ONE_WAY, true),
    ICE(Scene.Role.ICE, false),
    PORTAL(Scene.Role.PORTAL, true);

    private final Scene.@Nullable Role feature;
    private final boolean named;
    private final String word = name().toLowerCase(Locale.ROOT).replace('_', '-');

    Type(Scene.@Nullable Role feature, boolean named) {
      this.feature = feature;
      this.named = named;
    }
  }

  /** The role's own word may be in any letter case. A name is the user's, and its case counts. */
  static CellRole read(Field field) {
    String[] parts = field.asString().split(":", 2);
    String name = parts.length == 2 ? parts[1].strip() : "";
    for (Type type : Type.values()) {
      if (type.word.equalsIgnoreCase(parts[0].strip()) && type.named != name.isEmpty()) {
        return new CellRole(type, type == Type.ONE_WAY ? direction(name, field) : name);
      }
    }
    throw field.expected(
        "one of wall, floor, start, goal, coin, ice, key:NAME, door:NAME, lock:NAME, portal:NAME"
            + " and one-way:U, D, L or R");
  }

  private static String direction(String name, Field field) {
    Step step = Step.named(name);
    if (step == null || step.isDiagonal()) {
      throw field.expected("one-way:U, one-way:D, one-way:L or one-way:R");
    }
    return step.name();
  }

  /** Null for the roles of a plain maze. */
  public Scene.@Nullable Role feature() {
    return type.feature;
  }

  public boolean isEnd() {
    return type == Type.START || type == Type.GOAL;
  }
}
