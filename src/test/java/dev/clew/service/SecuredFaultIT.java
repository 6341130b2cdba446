package dev.clew.service;

import static dev.clew.kafka.HeaderNames.SPRING_REPLY_TOPIC;
import static dev.clew.service.ServiceIT.header;
import static dev.clew.service.SetupMistakesIT.refusal;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.clew.kafka.AdminCalls;
import dev.clew.kafka.KafkaSettings;
import dev.clew.kafka.LaneId;
import dev.clew.service.Ledger.Entry;
import dev.clew.testing.BrokerProcess;
import dev.clew.testing.Product;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.common.acl.AccessControlEntry;
import org.apache.kafka.common.acl.AclBinding;
import org.apache.kafka.common.acl.AclOperation;
import org.apache.kafka.common.acl.AclPermissionType;
import org.apache.kafka.common.resource.PatternType;
import org.apache.kafka.common.resource.ResourcePattern;
import org.apache.kafka.common.resource.ResourceType;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A broker with TLS, SASL and access lists, that creates no topic unasked. */
class SecuredFaultIT {
  private static final String PASSWORD = "open-${sesame}-42";
  private static final String STORE_PASSWORD = "0070070007";
  private static final String MODULE = "org.apache.kafka.common.security.plain.PlainLoginModule";
  private static final String AS_SERVICE = "KAFKA_SASL_JAAS_CONFIG=" + login("clew", PASSWORD);

  private static BrokerProcess broker;
  private static Path store;

  @AutoClose
  private final Site site =
      new Site(
          Map.of(
              "KAFKA_BOOTSTRAP_SERVERS",
              broker.address(),
              "KAFKA_SECURITY_PROTOCOL",
              "SASL_SSL",
              "KAFKA_SASL_MECHANISM",
              "PLAIN",
              "KAFKA_SASL_JAAS_CONFIG",
              login("admin", "admin"),
              "KAFKA_SSL_TRUSTSTORE_LOCATION",
              store.toString(),
              "KAFKA_SSL_TRUSTSTORE_PASSWORD",
              STORE_PASSWORD));

  private final KafkaSettings kafka = site.kafka();

  @BeforeAll
  static void startBroker(@TempDir Path keys, @TempDir Path data) {
    store = keys.resolve("store.p12");
    String keytool = Path.of(System.getProperty("java.home"), "bin", "keytool").toString();
    List<String> makeKey =
        List.of(
            keytool,
            "-genkeypair",
            "-keyalg",
            "EC",
            "-dname",
            "CN=broker",
            "-ext",
            "san=ip:127.0.0.1",
            "-keystore",
            store.toString(),
            "-storepass",
            STORE_PASSWORD);
    assertThat(Product.run(makeKey, Map.of(), "").status()).isZero();

    Map<String, String> properties = new HashMap<>();
    properties.put(
        "listener.security.protocol.map",
        "CLIENT:SASL_SSL,INTERNAL:PLAINTEXT,CONTROLLER:PLAINTEXT");
    properties.put("listener.name.client.sasl.enabled.mechanisms", "PLAIN");
    properties.put(
        "listener.name.client.plain.sasl.jaas.config",
        "%s required user_admin=\"admin\" user_clew=\"%s\";".formatted(MODULE, PASSWORD));
    properties.put("ssl.keystore.location", store.toString());
    properties.put("ssl.keystore.password", STORE_PASSWORD);
    properties.put(
        "authorizer.class.name", "org.apache.kafka.metadata.authorizer.StandardAuthorizer");
    properties.put("super.users", "User:ANONYMOUS;User:admin");
    properties.put("auto.create.topics.enable", "false");
    broker = BrokerProcess.start(data, properties);
  }

  @AfterAll
  static void stopBroker() {
    broker.close();
  }

  @Test
  void settingsGivenOnceReachEveryClientAndNoSecretIsLogged() {
    Ledger ledger = site.withTopics().ledger();
    grantTheLeast();
    Replica replica =
        site.start(
            AS_SERVICE,
            "QUARKUS_LOG_LEVEL=DEBUG",
            "QUARKUS_LOG_CATEGORY__ORG_APACHE_KAFKA__LEVEL=DEBUG",
            "QUARKUS_LOG_CATEGORY__ORG_APACHE_KAFKA_CLIENTS__LEVEL=DEBUG",
            "QUARKUS_LOG_CATEGORY__ORG_APACHE_KAFKA_COMMON_CONFIG__LEVEL=DEBUG");

    ledger.send(100, i -> i % 50 == 0 ? Ask.slow(500 + 20 * i) : Ask.quick(i));
    ledger.assertSettled();
    site.awaitNoLag();
    Product.Run send = Product.run(site.environment(), Ask.quick(1).json("sent"), "send");
    replica.child().terminate();

    assertThat(send.out()).contains("\"SOLVED\"");
    assertThat(replica.child().output() + send.err())
        .contains("sasl.jaas.config = [hidden]")
        .doesNotContain("sesame", STORE_PASSWORD);
  }

  @Test
  void aWrongLoginIsSaidWithoutTheSecret() {
    String wrong = "KAFKA_SASL_JAAS_CONFIG=" + login("clew", "not-sesame");
    String malformed = "KAFKA_SASL_JAAS_CONFIG=" + MODULE + " required password=open sesame;";

    assertThat(refusal(site.environment(wrong)))
        .contains("refused the login")
        .doesNotContain("sesame");
    assertThat(refusal(site.environment(malformed))).contains("malformed").doesNotContain("sesame");
  }

  @Test
  void everyMissingRightAndTopicIsNamed() {
    assertThat(refusal(site.environment(AS_SERVICE)))
        .contains(kafka.topics())
        .contains(kafka.groups());

    // A cluster that was set up for release 0.1.0.
    List<String> old = List.of(kafka.requestTopic(), kafka.topic(LaneId.SLOW), kafka.resultTopic());
    old.forEach(topic -> site.createTopic(topic, Map.of()));
    grantTheLeast();
    assertThat(refusal(site.environment(AS_SERVICE)))
        .contains(
            "Create these topics",
            kafka.topic(LaneId.SHORT),
            kafka.topic(LaneId.MEDIUM),
            kafka.cancelTopic())
        .doesNotContain("Grant", kafka.topic(LaneId.SLOW), kafka.resultTopic());

    kafka.topics().stream()
        .filter(topic -> !old.contains(topic))
        .forEach(topic -> site.createTopic(topic, Map.of()));
    grant(ResourceType.TOPIC, kafka.requestTopic(), AclOperation.DESCRIBE);
    revoke(kafka.requestTopic(), AclOperation.READ);
    revoke(kafka.topic(LaneId.SHORT), AclOperation.WRITE);
    assertThat(refusal(site.environment(AS_SERVICE)))
        .endsWith(
            "Grant this Kafka user Read on the topic %s, Write on the topic %s.%n"
                .formatted(kafka.requestTopic(), kafka.topic(LaneId.SHORT)));
  }

  @Test
  void aReplicaThatMayNoLongerReadExits() {
    site.withTopics();
    grantTheLeast();
    grant(ResourceType.TOPIC, kafka.requestTopic(), AclOperation.DESCRIBE);
    Replica replica = site.start(AS_SERVICE);

    revoke(kafka.requestTopic(), AclOperation.READ);

    assertThat(replica.child().awaitExit()).isOne();
    assertThat(replica.child().output()).contains("The quick lane cannot read");
  }

  @Test
  void onlyThoseWhoMayWriteToTheCancelTopicCanCancel() {
    site.withTopics();
    grantTheLeast();
    Product.Run refused = Product.run(site.environment(AS_SERVICE), "", "cancel", "*");
    assertThat(refused.status()).isOne();
    assertThat(refused.err()).hasLineCount(1).contains(kafka.cancelTopic());
    assertThat(site.size(kafka.cancelTopic())).isZero();

    grant(ResourceType.TOPIC, kafka.cancelTopic(), AclOperation.WRITE);

    assertThat(Product.run(site.environment(AS_SERVICE), "", "cancel", "*").status()).isZero();
    assertThat(site.size(kafka.cancelTopic())).isOne();
  }

  @Test
  void aReplyTopicThatRefusesOrVanishesIsReportedOnTheResultsTopic() {
    Ledger ledger = site.withTopics().ledger();
    String readOnly = site.createTopic(kafka.resultTopic() + "-read-only", Map.of());
    String hidden = site.createTopic(kafka.resultTopic() + "-hidden", Map.of());
    String doomed = site.createTopic(kafka.resultTopic() + "-doomed", Map.of());
    grantTheLeast();
    grant(ResourceType.TOPIC, readOnly, AclOperation.READ);
    grant(ResourceType.TOPIC, doomed, AclOperation.WRITE);
    Replica replica = site.start(AS_SERVICE);

    Entry vanished =
        ledger.send(Ask.slow(5000).expecting("INVALID"), header(SPRING_REPLY_TOPIC, doomed));
    replica.awaitSlowSearches(1);
    AdminCalls.await(site.admin().deleteTopics(List.of(doomed)).all());
    Entry refused =
        ledger.send(Ask.quick(1).expecting("FAILED"), header(SPRING_REPLY_TOPIC, readOnly));
    Entry unseen =
        ledger.send(Ask.quick(1).expecting("INVALID"), header(SPRING_REPLY_TOPIC, hidden));
    ledger.send(1000, Ask::quick);

    assertThat(ledger.awaitReply(refused).text("/error/message")).contains(readOnly);
    assertThat(ledger.awaitReply(unseen).text("/error/message")).contains("may not use");
    assertThat(ledger.awaitReply(vanished).text("/error/message")).contains("does not exist");
    ledger.assertSettled();
    site.awaitNoLag();
  }

  @Test
  void whileNoResultCanBeWrittenNothingIsCommittedAndLivenessFails() {
    Ledger ledger = site.withTopics().ledger();
    grantTheLeast();
    grant(ResourceType.TOPIC, kafka.resultTopic(), AclOperation.DESCRIBE);
    Replica replica = site.start(AS_SERVICE, "CLEW_STALL_MS=1000");
    revoke(kafka.resultTopic(), AclOperation.WRITE);
    assertThat(replica.isLive()).isTrue();

    ledger.send(10, Ask::quick);

    await().atMost(Site.PATIENCE).until(() -> !replica.isLive());
    assertThat(site.lag(LaneId.QUICK)).isEqualTo(10);

    grant(ResourceType.TOPIC, kafka.resultTopic(), AclOperation.WRITE);

    ledger.assertSettled();
    await().atMost(Site.PATIENCE).until(replica::isLive);
  }

  /** The rights that docs/clusters.md lists. */
  private void grantTheLeast() {
    for (LaneId lane : LaneId.values()) {
      grant(ResourceType.GROUP, kafka.group(lane), AclOperation.READ);
      grant(ResourceType.TOPIC, kafka.topic(lane), AclOperation.READ);
      if (lane != LaneId.QUICK) {
        grant(ResourceType.TOPIC, kafka.topic(lane), AclOperation.WRITE);
      }
    }
    grant(ResourceType.TOPIC, kafka.cancelTopic(), AclOperation.READ);
    grant(ResourceType.TOPIC, kafka.resultTopic(), AclOperation.WRITE);
  }

  private void grant(ResourceType type, String name, AclOperation operation) {
    AclBinding right = right(type, name, operation);
    AdminCalls.await(site.admin().createAcls(List.of(right)).all());
    await().atMost(Site.PATIENCE).until(() -> isGranted(right));
  }

  private void revoke(String topic, AclOperation operation) {
    AclBinding right = right(ResourceType.TOPIC, topic, operation);
    AdminCalls.await(site.admin().deleteAcls(List.of(right.toFilter())).all());
    await().atMost(Site.PATIENCE).until(() -> !isGranted(right));
  }

  private boolean isGranted(AclBinding right) {
    return !AdminCalls.await(site.admin().describeAcls(right.toFilter()).values()).isEmpty();
  }

  private static AclBinding right(ResourceType type, String name, AclOperation operation) {
    return new AclBinding(
        new ResourcePattern(type, name, PatternType.LITERAL),
        new AccessControlEntry("User:clew", "*", operation, AclPermissionType.ALLOW));
  }

  private static String login(String user, String password) {
    return "%s required username=\"%s\" password=\"%s\";".formatted(MODULE, user, password);
  }
}
