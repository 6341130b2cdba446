package dev.clew.service;

import static java.util.stream.Collectors.toMap;
import static org.awaitility.Awaitility.await;

import dev.clew.kafka.AdminCalls;
import dev.clew.kafka.KafkaSettings;
import dev.clew.kafka.LaneId;
import dev.clew.testing.TestKafka;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.MemberDescription;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.common.TopicPartition;

/** One installation of the service: its own topics and groups on a broker, and its replicas. */
public final class Site implements AutoCloseable {
  /** Only a failing test waits this long, so it is generous to a busy machine. */
  static final Duration PATIENCE = Duration.ofMinutes(3);

  public static final int PARTITIONS = 4;

  private final Map<String, String> environment = new HashMap<>();
  private final Deque<Runnable> closers = new ArrayDeque<>();
  private final KafkaSettings kafka;
  private final Admin admin;

  /** On the broker that tests share. */
  public Site() {
    this(Map.of("KAFKA_BOOTSTRAP_SERVERS", TestKafka.address()));
  }

  /** The test's own clients use these settings too. */
  public Site(Map<String, String> settings) {
    String name = UUID.randomUUID().toString().substring(0, 8);
    environment.put("CLEW_REQUEST_TOPIC", name + "-requests");
    environment.put("CLEW_RESULT_TOPIC", name + "-results");
    environment.put("CLEW_GROUP", name);
    environment.put("CLEW_WORKERS", "2");
    environment.put("CLEW_JAVA_OPTS", "-Xmx256m -XX:TieredStopAtLevel=1");
    environment.putAll(settings);
    kafka = KafkaSettings.from(environment::get);
    admin = kafka.admin(Duration.ofMinutes(1));
    closers.push(() -> admin.close(Duration.ZERO));
  }

  public KafkaSettings kafka() {
    return kafka;
  }

  public Admin admin() {
    return admin;
  }

  /** The site's settings, and more, each as {@code NAME=value}. */
  public Map<String, String> environment(String... settings) {
    Map<String, String> all = new HashMap<>(environment);
    Stream.of(settings).map(pair -> pair.split("=", 2)).forEach(pair -> all.put(pair[0], pair[1]));
    return all;
  }

  public Site withTopics() {
    kafka.topics().forEach(topic -> createTopic(topic, Map.of()));
    return this;
  }

  public String createTopic(String name, Map<String, String> config) {
    int partitions = name.equals(kafka.cancelTopic()) ? 1 : PARTITIONS;
    var topic = new NewTopic(name, partitions, (short) 1).configs(config);
    AdminCalls.await(admin.createTopics(List.of(topic)).all());
    await(name)
        .atMost(PATIENCE)
        .pollInterval(Duration.ofMillis(10))
        .ignoreExceptions()
        .until(() -> size(name) == 0);
    return name;
  }

  /** Starts a replica, and waits until it is ready. */
  public Replica start(String... settings) {
    return launch(settings).awaitReady();
  }

  public Replica launch(String... settings) {
    Replica replica = new Replica(environment(settings));
    closers.push(replica::close);
    return replica;
  }

  /** A ledger that reads the results topic, and these. */
  public Ledger ledger(String... replyTopics) {
    Ledger ledger = new Ledger(kafka, List.of(replyTopics));
    closers.push(ledger::close);
    return ledger;
  }

  /** How many records a topic has had. */
  public long size(String topic) {
    var ends =
        partitions(topic).stream()
            .limit(topic.equals(kafka.cancelTopic()) ? 1 : PARTITIONS)
            .collect(toMap(p -> p, p -> OffsetSpec.latest()));
    return AdminCalls.await(admin.listOffsets(ends).all()).values().stream()
        .mapToLong(end -> end.offset())
        .sum();
  }

  Map<TopicPartition, Long> committed(LaneId lane) {
    var offsets = admin.listConsumerGroupOffsets(kafka.group(lane)).partitionsToOffsetAndMetadata();
    return AdminCalls.await(offsets).entrySet().stream()
        .collect(toMap(Map.Entry::getKey, entry -> entry.getValue().offset()));
  }

  public long lag(LaneId lane) {
    return size(kafka.topic(lane)) - committed(lane).values().stream().mapToLong(n -> n).sum();
  }

  public void awaitNoLag() {
    await("no lag")
        .atMost(PATIENCE)
        .until(() -> Stream.of(LaneId.values()).allMatch(lane -> lag(lane) == 0));
  }

  /** Each member of the lane's group, by its id, with its partitions. */
  Map<String, Set<TopicPartition>> members(LaneId lane) {
    String group = kafka.group(lane);
    return AdminCalls.await(admin.describeConsumerGroups(List.of(group)).all())
        .get(group)
        .members()
        .stream()
        .collect(toMap(MemberDescription::consumerId, m -> m.assignment().topicPartitions()));
  }

  /** Whether every lane's partitions are shared evenly among so many replicas. */
  boolean isBalanced(int replicas) {
    return Stream.of(LaneId.values())
        .map(lane -> members(lane).values())
        .allMatch(
            shares ->
                shares.size() == replicas
                    && shares.stream().allMatch(share -> share.size() == PARTITIONS / replicas));
  }

  public void awaitBalance(int replicas) {
    await(replicas + " replicas").atMost(PATIENCE).until(() -> isBalanced(replicas));
  }

  public static List<TopicPartition> partitions(String topic) {
    return IntStream.range(0, PARTITIONS).mapToObj(n -> new TopicPartition(topic, n)).toList();
  }

  @Override
  public void close() {
    closers.forEach(Runnable::run);
  }
}
