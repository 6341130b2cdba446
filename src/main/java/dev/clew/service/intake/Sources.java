package dev.clew.service.intake;

import static java.util.Objects.requireNonNull;

import dev.clew.kafka.KafkaSettings;
import dev.clew.kafka.LaneId;
import io.smallrye.common.annotation.Identifier;
import io.smallrye.mutiny.Multi;
import io.smallrye.reactive.messaging.kafka.KafkaClientService;
import io.smallrye.reactive.messaging.kafka.KafkaConsumerRebalanceListener;
import jakarta.inject.Singleton;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.common.TopicPartition;
import org.eclipse.microprofile.reactive.messaging.Channel;
import org.eclipse.microprofile.reactive.messaging.Message;

/** Each lane's source of records. The channels are declared in {@code application.properties}. */
@Singleton
public final class Sources {
  private final Map<LaneId, ChannelSource> sources = new EnumMap<>(LaneId.class);

  Sources(
      KafkaClientService clients,
      @Identifier("lanes") Rebalances rebalances,
      KafkaSettings kafka,
      @Channel("quick") Multi<Message<List<Object>>> quick,
      @Channel("short") Multi<Message<List<Object>>> shortLane,
      @Channel("medium") Multi<Message<List<Object>>> medium,
      @Channel("slow") Multi<Message<List<Object>>> slow) {
    Map.of(LaneId.QUICK, quick, LaneId.SHORT, shortLane, LaneId.MEDIUM, medium, LaneId.SLOW, slow)
        .forEach(
            (lane, channel) -> {
              var source = new ChannelSource(channel, clients.getConsumer(lane.label()));
              sources.put(lane, source);
              rebalances.byGroup.put(kafka.group(lane), source);
            });
  }

  public RecordSource of(LaneId lane) {
    return requireNonNull(sources.get(lane));
  }

  /** The connector finds this listener by name. It passes each event to its group's lane. */
  @Singleton
  @Identifier("lanes")
  static final class Rebalances implements KafkaConsumerRebalanceListener {
    private final Map<String, ChannelSource> byGroup = new ConcurrentHashMap<>();

    @Override
    public void onPartitionsAssigned(
        Consumer<?, ?> consumer, Collection<TopicPartition> partitions) {
      listenerOf(consumer).onAssigned(consumer, partitions);
    }

    @Override
    public void onPartitionsRevoked(
        Consumer<?, ?> consumer, Collection<TopicPartition> partitions) {
      listenerOf(consumer).onRevoked(consumer, partitions);
    }

    private RecordSource.PollListener listenerOf(Consumer<?, ?> consumer) {
      return requireNonNull(byGroup.get(consumer.groupMetadata().groupId())).listener();
    }
  }
}
