package dev.clew.cli.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.clew.cli.output.Output.Printed;
import dev.clew.format.json.ResultJson;
import dev.clew.format.picture.Scenes;
import dev.clew.format.picture.Screen;
import dev.clew.format.picture.Summary;
import dev.clew.format.picture.Svg;
import dev.clew.format.text.TextFormat;
import dev.clew.puzzle.InvalidInput;
import dev.clew.puzzle.Scene;
import dev.clew.puzzle.UserText;
import dev.clew.solve.Request;
import dev.clew.solve.result.Result;
import java.io.BufferedWriter;
import java.io.FileWriter;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns an answer into what is printed: a judge's verdict, else a picture, else a line of JSON. */
public record Presenter(
    @Nullable TextFormat judge, @Nullable Screen screen, boolean asJson, @Nullable Path svg) {
  public Printed present(AnsweredRequest answer) {
    return present(answer, null);
  }

  /** The JSON, where the result arrived as that, is printed as it came. */
  public Printed present(AnsweredRequest answer, byte @Nullable [] json) {
    Result result = answer.result();
    Scene scene =
        svg != null || (screen != null && judge == null && !asJson) ? sceneOf(answer) : null;
    String complaint = svg == null ? null : draw(answer, scene, svg);
    byte[] text;
    if (judge != null) {
      Optional<String> verdict = judge.verdict(result);
      text = verdict.map(words -> words.getBytes(UTF_8)).orElse(null);
      complaint = verdict.isPresent() ? complaint : placeAndCause(answer);
    } else if (screen != null && !asJson) {
      text = Summary.onTerminal(result, scene, screen).getBytes(UTF_8);
    } else {
      text = json != null ? json : ResultJson.write(result);
      // JSON leaves some control characters as they are. Their escapes are JSON too.
      text = screen == null ? text : UserText.visible(new String(text, UTF_8)).getBytes(UTF_8);
    }
    return new Printed(text, complaint, complaint != null || result.status().isError());
  }

  private static @Nullable Scene sceneOf(AnsweredRequest answer) {
    try {
      return answer.submission() instanceof Request request && !answer.result().status().isError()
          ? Scenes.of(request, answer.result())
          : null;
    } catch (InvalidInput neverChecked) {
      // A request that had expired was answered without a look at its puzzle.
      return null;
    }
  }

  /** Returns a complaint, or null. */
  private static @Nullable String draw(AnsweredRequest answer, @Nullable Scene scene, Path first) {
    if (scene == null) {
      return answer.result().status().isError() ? "no picture of " + placeAndCause(answer) : null;
    }
    long position = answer.item().position();
    String stem = first.toString().replaceFirst("(?i)\\.svg$", "");
    String file = position == 1 ? first.toString() : stem + "-" + position + ".svg";
    try (Writer out = new BufferedWriter(new FileWriter(file, UTF_8))) {
      Svg.write(answer.result(), scene, out);
      return null;
    } catch (IOException failure) {
      return "cannot write the picture: " + failure.getMessage();
    }
  }

  /** A rejection's own message has its line. */
  private static String placeAndCause(AnsweredRequest answer) {
    Result result = answer.result();
    String line =
        answer.submission() instanceof Request ? "line " + answer.item().entry().line() + ": " : "";
    String status = result.status().isError() ? "" : result.status() + ", ";
    return answer.item().fileName() + ": " + line + status + Summary.of(result);
  }
}
