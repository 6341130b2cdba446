package dev.clew.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.clew.testing.BrokerProcess;
import dev.clew.testing.Product;
import dev.clew.testing.Product.Run;
import dev.clew.testing.Records;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.StringSerializer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BrokerIT {
  @TempDir Path data;

  @Test
  void keepsItsDataToItselfAndThroughAKill() throws Exception {
    try (BrokerProcess broker = BrokerProcess.start(data, Map.of())) {
      Map<String, Object> client = Map.of("bootstrap.servers", broker.address());
      try (var producer =
          new KafkaProducer<>(client, new StringSerializer(), new StringSerializer())) {
        producer.send(new ProducerRecord<>("kept", "before the kill")).get();
      }
      assertRefused(broker("--port=0", "--data=" + data), "Another broker is using " + data);
      assertThat(broker.child().output()).isEqualTo("Kafka is ready on " + broker.address() + "\n");

      broker.restart();

      assertThat(Records.await(broker.address(), "kept", 1))
          .extracting(ConsumerRecord::value)
          .containsExactly("before the kill");
    }
  }

  @Test
  void namesATakenPort() throws Exception {
    try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      int port = taken.getLocalPort();
      assertRefused(broker("--port=" + port, "--data=" + data), port + ": the port is taken");
    }
  }

  @Test
  void leavesAFolderOfOtherFilesAlone() throws Exception {
    Files.writeString(data.resolve("thesis.txt"), "years of work");
    assertRefused(broker("--port=0", "--data=" + data), "holds files that are not a broker's");
    assertThat(data.toFile().list()).containsExactly("thesis.txt");
  }

  private static Run broker(String port, String data) {
    return Product.run(Map.of(), "", "broker", port, data);
  }

  private static void assertRefused(Run run, String cause) {
    assertThat(run.err()).hasLineCount(1).contains(cause);
    assertThat(run.status()).isEqualTo(1);
  }
}
