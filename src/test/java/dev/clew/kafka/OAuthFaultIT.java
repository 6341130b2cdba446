package dev.clew.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.clew.broker.Loopback;
import dev.clew.service.Ask;
import dev.clew.service.Site;
import dev.clew.testing.Child;
import dev.clew.testing.Product;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Map;
import java.util.spi.ToolProvider;
import org.jose4j.jwk.JsonWebKeySet;
import org.jose4j.jwk.RsaJsonWebKey;
import org.jose4j.jwk.RsaJwkGenerator;
import org.jose4j.jws.JsonWebSignature;
import org.jose4j.jwt.JwtClaims;
import org.jose4j.lang.JoseException;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A broker that takes only signed OAuth tokens, and a token endpoint, both on loopback. */
class OAuthFaultIT {
  private static final String OAUTH = "org.apache.kafka.common.security.oauthbearer.OAuthBearer";
  private static final String SECRET = "open-sesame";
  private static final int PORT = Loopback.freePort();

  private static HttpServer issuer;
  private static String issuerUrl;
  private static Child broker;

  @AutoClose
  private final Site site =
      new Site(
          Map.of(
              "KAFKA_BOOTSTRAP_SERVERS",
              Loopback.HOST + ":" + PORT,
              "KAFKA_SECURITY_PROTOCOL",
              "SASL_PLAINTEXT",
              "KAFKA_SASL_MECHANISM",
              "OAUTHBEARER",
              "KAFKA_SASL_JAAS_CONFIG",
              OAUTH + "LoginModule required;",
              "KAFKA_SASL_LOGIN_CALLBACK_HANDLER_CLASS",
              OAUTH + "LoginCallbackHandler",
              "KAFKA_SASL_OAUTHBEARER_TOKEN_ENDPOINT_URL",
              issuerUrl + "/token",
              "KAFKA_SASL_OAUTHBEARER_CLIENT_CREDENTIALS_CLIENT_ID",
              "clew",
              "KAFKA_SASL_OAUTHBEARER_CLIENT_CREDENTIALS_CLIENT_SECRET",
              SECRET));

  @BeforeAll
  static void startIssuerAndBroker(@TempDir Path data) throws IOException, JoseException {
    RsaJsonWebKey key = RsaJwkGenerator.generateJwk(2048);
    key.setKeyId("only");
    String granted = "{\"access_token\": \"%s\"}".formatted(token(key));
    String login =
        "Basic " + Base64.getEncoder().encodeToString(("clew:" + SECRET).getBytes(UTF_8));
    issuer =
        HttpServer.create(
            new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 0);
    issuer.createContext("/keys", call -> reply(call, 200, new JsonWebKeySet(key).toJson()));
    issuer.createContext(
        "/token",
        call -> {
          boolean known = login.equals(call.getRequestHeaders().getFirst("Authorization"));
          reply(call, known ? 200 : 401, known ? granted : "{\"error\": \"invalid_client\"}");
        });
    issuer.start();
    issuerUrl = "http://" + Loopback.HOST + ":" + issuer.getAddress().getPort();

    String listener = "--set=listener.name.client.";
    broker =
        Product.start(
                Map.of(
                    "CLEW_JAVA_OPTS",
                    "-Dorg.apache.kafka.sasl.oauthbearer.allowed.urls=" + issuerUrl + "/keys"),
                "broker",
                "--port=" + PORT,
                "--data=" + data,
                "--set=listener.security.protocol.map=CLIENT:SASL_PLAINTEXT,INTERNAL:PLAINTEXT,CONTROLLER:PLAINTEXT",
                "--set=sasl.oauthbearer.jwks.endpoint.url=" + issuerUrl + "/keys",
                "--set=sasl.oauthbearer.expected.audience=kafka",
                listener + "sasl.enabled.mechanisms=OAUTHBEARER",
                listener + "oauthbearer.sasl.jaas.config=" + OAUTH + "LoginModule required;",
                listener
                    + "oauthbearer.sasl.server.callback.handler.class="
                    + OAUTH
                    + "ValidatorCallbackHandler")
            .awaitOutput("Kafka is ready");
  }

  @AfterAll
  static void stop() {
    broker.close();
    issuer.stop(0);
  }

  @Test
  void serveAndSendLogInWithAToken() {
    site.start();

    assertThat(send().out()).contains("\"SOLVED\"");
  }

  @Test
  void aWrongSecretIsOneLineWithoutTheSecret() {
    String wrong = "KAFKA_SASL_OAUTHBEARER_CLIENT_CREDENTIALS_CLIENT_SECRET=not-sesame";
    Product.Run serve = Product.run(site.environment(wrong, "QUARKUS_HTTP_PORT=0"), "", "serve");

    for (Product.Run run : new Product.Run[] {serve, send(wrong)}) {
      assertThat(run.status()).isOne();
      assertThat(run.err())
          .hasLineCount(1)
          .contains("login", "401")
          .doesNotContain("sesame", "java.");
    }
  }

  /**
   * Like the jars of MSK and Strimzi, this one builds on Kafka's classes, and is loaded by name.
   */
  @Test
  void aLoginJarInThePluginFolderIsUsed(@TempDir Path plugins, @TempDir Path build)
      throws IOException {
    String[] ownLogin = {
      "KAFKA_SASL_JAAS_CONFIG=OwnLoginModule required;",
      "KAFKA_SASL_LOGIN_CALLBACK_HANDLER_CLASS=OwnLoginCallbackHandler",
      "CLEW_PLUGIN_DIR=" + plugins
    };
    assertThat(send(ownLogin).err()).hasLineCount(1).contains("OwnLogin", "CLEW_PLUGIN_DIR");

    for (String kind : new String[] {"LoginModule", "LoginCallbackHandler"}) {
      Path source = build.resolve("Own" + kind + ".java");
      Files.writeString(source, "public class Own%1$s extends %2$s%1$s {}".formatted(kind, OAUTH));
      run("javac", "-proc:none", "-cp", System.getProperty("java.class.path"), source.toString());
    }
    run("jar", "-cf", plugins.resolve("login.jar").toString(), "-C", build.toString(), ".");
    site.start(ownLogin);

    assertThat(send(ownLogin).out()).contains("\"SOLVED\"");
  }

  private Product.Run send(String... settings) {
    return Product.run(site.environment(settings), Ask.quick(1).json("1"), "send");
  }

  private static void run(String tool, String... arguments) {
    assertThat(ToolProvider.findFirst(tool).orElseThrow().run(System.out, System.err, arguments))
        .isZero();
  }

  private static String token(RsaJsonWebKey key) throws JoseException {
    var claims = new JwtClaims();
    claims.setSubject("clew");
    claims.setAudience("kafka");
    claims.setIssuedAtToNow();
    claims.setExpirationTimeMinutesInTheFuture(60);
    var signed = new JsonWebSignature();
    signed.setPayload(claims.toJson());
    signed.setKey(key.getPrivateKey());
    signed.setKeyIdHeaderValue(key.getKeyId());
    signed.setAlgorithmHeaderValue("RS256");
    return signed.getCompactSerialization();
  }

  private static void reply(HttpExchange call, int status, String json) throws IOException {
    byte[] body = json.getBytes(UTF_8);
    call.sendResponseHeaders(status, body.length);
    try (var out = call.getResponseBody()) {
      out.write(body);
    }
  }
}
