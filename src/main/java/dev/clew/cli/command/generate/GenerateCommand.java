package dev.clew.cli.command.generate;

import dev.clew.cli.batch.LocalSolver;
import dev.clew.cli.batch.ThreadsOption;
import dev.clew.cli.input.Input;
import dev.clew.cli.input.InputOptions;
import dev.clew.cli.output.Output;
import dev.clew.cli.output.Terminal;
import dev.clew.format.json.RequestJson;
import dev.clew.format.picture.Summary;
import dev.clew.format.text.TextFormat;
import dev.clew.puzzle.InvalidInput;
import dev.clew.puzzle.UserText;
import dev.clew.solve.Request;
import dev.clew.solve.Submission;
import java.io.File;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "generate",
    description = {
      "Makes different puzzles of an exact par, and prints each as a request with meta.par.",
      "With a judge's --format and --out, it writes that judge's input and answer files."
    },
    footerHeading = "%nExamples:%n",
    footer = {
      "  clew generate tiles --size 3x3 --par 20 --seed 2030-01-31",
      "  clew generate examples/pieces.json --par 4-12 --count 5 > pack.jsonl",
      "  clew generate --format scoi2005 --par 7-16 --count 10 --out tests"
    })
public final class GenerateCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "KIND|FILE",
      arity = "0..1",
      description =
          "One of maze, knights, tiles, pieces, blocks and sokoban, or a file of levels to use as"
              + " templates; - is standard input.")
  @Nullable String source;

  @Option(
      names = "--par",
      required = true,
      paramLabel = "N",
      converter = ParRange.RangeConverter.class,
      description = "The optimum of each puzzle. A range such as 10-20 is spread over --count.")
  ParRange pars = new ParRange(BigDecimal.ZERO, BigDecimal.ZERO);

  @Option(
      names = "--count",
      paramLabel = "N",
      description = "Puzzles to make from each template. Default: 1.")
  int count = 1;

  @Option(
      names = "--seed",
      paramLabel = "TEXT",
      description = "The same seed gives the same puzzles. Default: a new one for each call.")
  String seed = Integer.toHexString(new Random().nextInt());

  @Option(names = "--unique", description = "Only puzzles with exactly one optimal solution.")
  boolean unique;

  @Option(names = "--carve", description = "For a maze in a file: draw new walls as well.")
  boolean carve;

  @Option(
      names = "--size",
      paramLabel = "RxC",
      converter = BoardSize.SizeConverter.class,
      description = "For a kind: rows by columns, such as 4x5.")
  @Nullable BoardSize size;

  @Option(
      names = "--pieces",
      paramLabel = "N",
      description = "For a kind: the number of pieces, cars or boxes.")
  @Nullable Integer pieces;

  @Option(
      names = "--timeout-ms",
      paramLabel = "MS",
      description = "Time for each puzzle. Default: the template's timeoutMs, else 10000.")
  @Nullable Integer timeoutMs;

  @Option(
      names = "--out",
      paramLabel = "FOLDER",
      description = "Write 1.in, 1.out and so on here, for the judge that --format names.")
  @Nullable Path out;

  @Spec CommandSpec spec;
  @Mixin InputOptions options;
  @Mixin ThreadsOption threads;

  @Override
  public Integer call() throws InterruptedException {
    LocalSolver local = threads.solver();
    TextFormat judge = options.format != null && options.format.hasJudge() ? options.format : null;
    refuseWrongCall(judge, local.limits().maxTimeoutMs());
    List<Template> templates = templates(judge, local);
    JudgeFiles files =
        judge == null || out == null ? null : new JudgeFiles(judge, options, out, local);
    var order = new PuzzleSeries.Order(pars, count, seed, unique, timeoutMs);
    try (Output output = new Output()) {
      for (Template template : templates) {
        new PuzzleSeries(template, order, local).generate(made -> deliver(made, files, output));
      }
    }
    if (files != null) {
      int tests = files.finish();
      String last = tests == 1 ? "and 1.out" : "to " + tests + ".out";
      System.out.println(UserText.visible("wrote 1.in " + last + " in " + out + ", seed " + seed));
    }
    return ExitCode.OK;
  }

  private static void deliver(Request made, @Nullable JudgeFiles files, Output output) {
    if (files != null) {
      files.add(made);
      output.countOne();
      return;
    }
    output.print(new Output.Printed(Terminal.safeJson(RequestJson.write(made)), null, false));
  }

  private void refuseWrongCall(@Nullable TextFormat judge, int longest) {
    if (count < 1) {
      throw options.wrongCall("--count must be at least 1, not " + count);
    }
    if (timeoutMs != null && (timeoutMs < 1 || timeoutMs > longest)) {
      throw options.wrongCall("--timeout-ms must be from 1 to " + longest + ", not " + timeoutMs);
    }
    if ((judge == null) != (out == null)) {
      throw options.wrongCall(
          "--out and a judge's --format go together; requests are printed, so use > FILE for them");
    }
    String[] tests = out == null ? null : out.toFile().list((folder, name) -> isTest(name));
    if (tests != null && tests.length > 0) {
      throw options.wrongCall(out + " already holds tests, such as " + tests[0]);
    }
  }

  private static boolean isTest(String name) {
    return name.matches("[0-9]+\\.(in|out)");
  }

  private List<Template> templates(@Nullable TextFormat judge, LocalSolver local) {
    String name = source != null ? source : judge != null ? JudgeFiles.kindFor(judge) : null;
    if (name != null && StockTemplates.KINDS.contains(name.toLowerCase(Locale.ROOT))) {
      return List.of(stock(name.toLowerCase(Locale.ROOT), judge));
    }
    if (name == null || (!name.equals("-") && !new File(name).exists())) {
      throw options.wrongCall(
          (name == null ? "" : name + ": no such file or kind; ")
              + "give a template file or one of "
              + String.join(", ", StockTemplates.KINDS));
    }
    if (size != null || pieces != null) {
      throw options.wrongCall("--size and --pieces go with a kind; a template has its own");
    }
    List<Template> templates = new ArrayList<>();
    Input input = options.open(List.of(Path.of(name)), local.limits().requestBytes());
    for (Input.Item item = input.next(); item != null; item = input.next()) {
      Submission read = item.decode();
      if (!(read instanceof Request level)) {
        throw new IllegalStateException(
            item.fileName() + ": " + Summary.of(local.solver().solve(read)));
      }
      templates.add(Template.of(level, item.entry().bytes(), carve));
    }
    if (templates.isEmpty()) {
      throw new IllegalStateException(name + " holds no puzzle");
    }
    return templates;
  }

  private Template stock(String kind, @Nullable TextFormat judge) {
    for (String option : List.of("--wall", "--floor", "--start", "--goal")) {
      if (spec.commandLine().getParseResult().hasMatchedOption(option)) {
        throw options.wrongCall(
            option + " says how to read a template; give a file in place of " + kind);
      }
    }
    if (options.format != null && judge == null) {
      throw options.wrongCall("with a kind, --format must name a judge, such as scoi2005");
    }
    if (judge != null && !JudgeFiles.kindFor(judge).equals(kind)) {
      throw options.wrongCall("that judge takes " + JudgeFiles.kindFor(judge) + ", not " + kind);
    }
    if (carve && !kind.equals("maze")) {
      throw options.wrongCall("--carve is only for mazes");
    }
    if (judge == TextFormat.P1379 && size != null && !size.equals(new BoardSize(3, 3))) {
      throw options.wrongCall("--size for that judge is always 3x3, not " + size);
    }
    try {
      Template template = new StockTemplates(kind, size, pieces).template();
      return judge == TextFormat.P1379 ? StockTemplates.spiralEightPuzzle() : template;
    } catch (InvalidInput mistake) {
      throw options.wrongCall(mistake.getMessage());
    }
  }
}
