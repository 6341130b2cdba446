import dev.clew.api.ClewSolver;

/** Prints a hint for a player who has made one move. docs/java.md says how to run it. */
public class NextMove {
  public static void main(String[] arguments) {
    ClewSolver clew = new ClewSolver();
    ClewSolver.Reply reply =
        clew.solve(
            """
            {"puzzle": {"type": "maze", "grid": ["S..#", ".#..", "#..G"]}, "played": ["R"]}
            """);
    if (reply.status().equals("SOLVED")) {
      System.out.println("Go " + reply.moves().get(0) + ". Moves left: " + reply.moves().size());
    } else {
      System.out.println(reply.json());
    }
  }
}
