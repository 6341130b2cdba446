package dev.clew.cli.output;

import dev.clew.cli.input.Input;
import dev.clew.solve.Submission;
import dev.clew.solve.result.Findings;
import dev.clew.solve.result.Part;
import dev.clew.solve.result.Result;
import java.util.ArrayList;
import java.util.List;

/** A result, with the request that it answers and where that came from. */
public record AnsweredRequest(Input.Item item, Submission submission, Result result) {
  /**
   * Splits the answer to a group of scenarios into one for each, as if it had been asked alone.
   * Each gets an equal share of the group's work and time.
   */
  List<AnsweredRequest> members() {
    List<Input.Item> items = item.members();
    Part.Answers answers = result.part(Part.Answers.class);
    Part.Stats stats = result.stats();
    Part.Source source = result.part(Part.Source.class);
    List<AnsweredRequest> members = new ArrayList<>();
    for (int at = 0, count = items.size(); at < count; at++) {
      Submission request = items.get(at).decode();
      Findings found = answers == null ? result : answers.each().get(at);
      Result own = new Result(request.id(), found.status(), found.parts(), request.meta());
      if (stats != null) {
        own =
            own.with(
                new Part.Stats(
                    stats.method(), stats.expanded() / count, stats.solveNanos() / count));
      }
      members.add(
          new AnsweredRequest(items.get(at), request, source == null ? own : own.with(source)));
    }
    return members;
  }
}
