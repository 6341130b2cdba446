package dev.clew.cli.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.clew.cli.output.Output.Printed;
import dev.clew.format.json.ResultJson;
import dev.clew.format.picture.Picture;
import dev.clew.format.picture.Summary;
import dev.clew.format.picture.svg.SvgPicture;
import dev.clew.format.picture.terminal.Screen;
import dev.clew.format.picture.terminal.TerminalPicture;
import dev.clew.format.text.TextFormat;
import dev.clew.solve.Request;
import dev.clew.solve.result.Part;
import dev.clew.solve.result.Result;
import java.io.BufferedWriter;
import java.io.ByteArrayOutputStream;
import java.io.FileWriter;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns an answer into what is printed: a judge's verdict, else a picture, else a line of JSON. */
public record Presenter(
    @Nullable TextFormat judge, @Nullable Screen screen, boolean asJson, @Nullable Path svg) {
  public Printed present(AnsweredRequest answer) {
    return present(answer, null);
  }

  /** For a result that arrived as JSON, which is then printed unchanged. */
  public Printed present(AnsweredRequest answer, byte @Nullable [] json) {
    return answer.item().entry().members().isEmpty()
        ? presentOne(answer, json)
        : joined(answer.members().stream().map(member -> presentOne(member, null)).toList());
  }

  private static Printed joined(List<Printed> all) {
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    for (Printed each : all) {
      if (text.size() > 0) {
        text.write('\n');
      }
      text.writeBytes(Objects.requireNonNull(each.text()));
    }
    return new Printed(
        text.toByteArray(),
        all.stream().map(Printed::complaint).filter(Objects::nonNull).findFirst().orElse(null),
        all.stream().anyMatch(Printed::failed));
  }

  private Printed presentOne(AnsweredRequest answer, byte @Nullable [] json) {
    Result result = answer.result();
    boolean drawn = svg != null || (screen != null && judge == null && !asJson);
    Picture picture =
        drawn && answer.submission() instanceof Request request
            ? Picture.of(request, result)
            : null;
    String complaint = svg == null ? null : draw(answer, picture, svg);
    byte[] text;
    if (judge != null) {
      Optional<String> verdict = judge.verdict(result);
      text = verdict.map(words -> words.getBytes(UTF_8)).orElse(null);
      complaint = verdict.isPresent() ? complaint : placeAndCause(answer);
    } else if (screen != null && !asJson) {
      text = TerminalPicture.of(result, picture, screen).getBytes(UTF_8);
    } else {
      text = jsonOf(answer, json);
      text = screen == null ? text : Terminal.safeJson(text);
    }
    return new Printed(text, complaint, complaint != null || result.status().isError());
  }

  /** The result's JSON. It leaves out {@code visited} if only {@code --svg} asked for the trace. */
  private byte[] jsonOf(AnsweredRequest answer, byte @Nullable [] arrived) {
    Result result = answer.result();
    Part.Visited visited = svg == null ? null : result.part(Part.Visited.class);
    if (visited != null
        && answer.item().asWritten() instanceof Request written
        && !written.fields().get("trace").asBoolean(false)) {
      List<Part> rest = result.parts().stream().filter(part -> !part.equals(visited)).toList();
      return ResultJson.write(new Result(result.id(), result.status(), rest, result.meta()));
    }
    return arrived != null ? arrived : ResultJson.write(result);
  }

  /** Writes the SVG file. Returns a message for standard error if that fails, or else null. */
  private static @Nullable String draw(
      AnsweredRequest answer, @Nullable Picture picture, Path first) {
    if (picture == null) {
      return answer.result().status().isError() ? "no picture of " + placeAndCause(answer) : null;
    }
    long position = answer.item().position();
    String stem = first.toString().replaceFirst("(?i)\\.svg$", "");
    String file = position == 1 ? first.toString() : stem + "-" + position + ".svg";
    try (Writer out = new BufferedWriter(new FileWriter(file, UTF_8))) {
      SvgPicture.write(answer.result(), picture, out);
      return null;
    } catch (IOException failure) {
      return "cannot write the picture: " + failure.getMessage();
    }
  }

  /** Where the request is, and what became of it. A rejection's message already names its line. */
  private static String placeAndCause(AnsweredRequest answer) {
    Result result = answer.result();
    String line =
        answer.submission() instanceof Request ? "line " + answer.item().entry().line() + ": " : "";
    String status = result.status().isError() ? "" : result.status() + ", ";
    return answer.item().fileName() + ": " + line + status + Summary.of(result);
  }
}
