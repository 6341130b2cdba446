package dev.clew.service;

import static org.assertj.core.api.Assertions.assertThat;

import dev.clew.solve.result.Part;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.junit.jupiter.api.Test;

class RunTest {
  @Test
  void onlyWhatWasStoredIsCountedAndThatOnce() {
    var records =
        LongStream.range(0, 128)
            .mapToObj(
                offset -> new ConsumerRecord<>("requests", 0, offset, new byte[0], new byte[0]))
            .toList();
    var batch = new Batch(Speed.QUICK, new Claim(0), records, ended -> {});
    List<Job> jobs = batch.nextJobs();
    List<Long> counted = new ArrayList<>();
    Run.Meters meters = (solveNanos, expanded, ageMillis) -> counted.add(solveNanos);
    Run run = jobs.get(0).run();
    assertThat(jobs).hasSize(3);
    jobs.forEach(job -> run.note(job, meters, new Part.Stats("any", 0, 100 + job.place())));

    jobs.get(0).done();
    jobs.get(1).abandon();
    run.note(jobs.get(2), meters, null);
    jobs.get(2).done();

    assertThat(counted).containsExactly(100L, Run.NO_SEARCH);
    assertThat(batch.isAnswered()).isFalse();
  }
}
