package dev.clew.format.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.clew.solve.result.Part;
import dev.clew.testing.Answers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ResultReaderTest {
  /** The file is what release 0.1.0 printed. It must never be made again by a later one. */
  @Test
  void resultsOfTheFirstReleaseAreReadWhole() throws IOException {
    List<String> stored = Files.readAllLines(Path.of("src/test/resources/results/0.1.0.jsonl"));
    assertThat(stored).hasSize(9);
    for (String line : stored) {
      assertThat(Answers.parse(readAndWritten(line))).isEqualTo(Answers.parse(line));
    }
  }

  @Test
  void aResultOfTheFirstServiceHasASourceButNoWait() {
    String stored =
        "{'id':'a','status':'OVER_MAX_MOVES','lowerBound':3,'stats':{'method':'m','expanded':0,"
            + "'solveMicros':1.403},'source':{'topic':'t','partition':2,'offset':7}}";
    assertThat(ResultReader.read(Answers.json(stored).getBytes(UTF_8)).parts())
        .containsExactly(
            new Part.LowerBound(3), new Part.Stats("m", 0, 1403), new Part.Source("t", 2, 7, 0));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'status':'UNSOLVABLE','reason':'r','stats':{'method':'m','expanded':5000000000,"
            + "'solveMicros':1.250,'waitMicros':3000000000},"
            + "'source':{'topic':'t','partition':2,'offset':9000000000}",
        "'status':'FAILED','error':{'message':'m'},'source':{'topic':'t','partition':0,'offset':0}",
        "'status':'UNFINISHED','length':2,'cost':2.5",
        "'status':'SOLVED','analysis':{'optimalSolutions':9007199254740991,'bestMoves':['U'],"
            + "'canGetStuck':true,'stuckAfter':[]}",
        "'status':'SOLVED','puzzle':{'type':'maze','grid':[[1,2147483649],[true]]}",
        "'status':'SOLVED','answers':[{'status':'SOLVED','length':1,'corners':[[0,0],[0,1]],"
            + "'optimal':true},{'status':'INVALID','error':{'field':'f','message':'m'}}]",
        "'status':'SOLVED','length':0,'optimal':true,'visited':[[3,4]]"
      })
  void everyPartIsReadAsItWasWritten(String fields) {
    String result = Answers.json("{'id':'a'," + fields + "}");
    assertThat(readAndWritten(result)).isEqualTo(result);
  }

  private static String readAndWritten(String result) {
    return new String(ResultJson.write(ResultReader.read(result.getBytes(UTF_8))), UTF_8);
  }
}
