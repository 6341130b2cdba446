package dev.clew.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.clew.solve.Request;
import dev.clew.solve.result.Result;
import dev.clew.testing.Answers;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ComparisonTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          3 | 'maze', 'grid': ['SkKG'], 'legend': {'k': 'key:a', 'K': 'door:a'}
          1 | 'knights', 'board': ['1*111', '01111', '00111', '00001', '00000']
          2 | 'tiles', 'board': [[0, 1], [3, 2]]
          1 | 'pieces', 'edges': [['a', 'b']], 'start': {'a': 'x'}, 'goal': {'b': 'x'}
          1 | 'blocks', 'grid': ['AA.'], 'goal': {'A': {'row': 0, 'col': 1}}
          3 | 'sokoban', 'grid': ['@ $ .']
          """)
  void everyExactAlgorithmFindsTheOptimumOfEveryKind(String optimum, String puzzle) {
    Request request = (Request) Answers.read("{'puzzle': {'type': " + puzzle + "}}");
    Result auto = Answers.SOLVER.solve(request);
    String report = new Comparison(Answers.SOLVER, request, 0).report(auto);
    assertThat(report.lines().filter(line -> line.matches("(?!dfs-any)\\S+ +SOLVED .*")))
        .hasSize(8)
        .allMatch(line -> line.split(" +", -1)[2].equals(optimum));
  }
}
