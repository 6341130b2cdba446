package dev.clew.service;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.clew.kafka.HeaderNames;
import dev.clew.kafka.LaneId;
import dev.clew.service.reply.ProducerProfile;
import dev.clew.service.reply.Router;
import dev.clew.service.reply.TopicDirectory;
import java.util.Map;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.Test;

/** A fault of ours on the way to a reply topic. The broker only describes that topic. */
class ReplyFailureIT {
  @Test
  void aWriteThatThrowsIsFailedOnceAndLeavesNothingForTheCircuitBreaker() {
    try (Site site = new Site()) {
      WorkerRig worker = new WorkerRig();
      String topic = site.createTopic(site.kafka().resultTopic() + "-replies", Map.of());
      worker.router =
          new Router(
              "puzzle-results",
              new ProducerProfile(false, 0),
              topic::equals,
              new TopicDirectory(site.admin()));
      worker.headers.add(HeaderNames.SPRING_REPLY_TOPIC, topic.getBytes(UTF_8));
      worker.router.find(worker.headers).join();
      worker.faults = 1;

      worker.handle(worker.tables(), LaneId.QUICK, Ask.openMaze(3).json("x"));
      for (int tick = 0; tick < 100; tick++) {
        worker.breaker.tick(true);
      }

      assertThat(worker.written).singleElement().returns(topic, ProducerRecord::topic);
      assertThat(worker.results().get(0)).contains("\"FAILED\"");
      assertThat(worker.window.records()).isZero();
    }
  }
}
