package dev.clew.service;

import static org.awaitility.Awaitility.await;

import dev.clew.broker.Loopback;
import dev.clew.testing.Child;
import dev.clew.testing.Product;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** One process of the packaged service, seen as an operator sees it. */
public final class Replica implements AutoCloseable {
  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  private final int port = Loopback.freePort();
  private final Child child;

  Replica(Map<String, String> settings) {
    Map<String, String> environment = new HashMap<>(settings);
    environment.put("QUARKUS_HTTP_PORT", Integer.toString(port));
    child = Product.start(environment, "serve");
  }

  public Replica awaitReady() {
    child.awaitOutput("Serving:");
    await("readiness").atMost(Site.PATIENCE).ignoreExceptions().until(this::isReady);
    return this;
  }

  public int port() {
    return port;
  }

  public Child child() {
    return child;
  }

  public boolean isReady() {
    return get("/q/health/ready").statusCode() == 200;
  }

  public boolean isLive() {
    return get("/q/health/live").statusCode() == 200;
  }

  public String metrics() {
    return get("/q/metrics").body();
  }

  /** The sum of the series that have this name and all these labels, each as {@code lane=slow}. */
  public double metric(String name, String... labels) {
    List<String> wanted = Stream.of(labels).map(label -> label.replace("=", "=\"") + '"').toList();
    return metrics()
        .lines()
        .filter(line -> line.startsWith(name + "{") || line.startsWith(name + " "))
        .filter(line -> wanted.stream().allMatch(line::contains))
        .map(line -> Double.valueOf(line.substring(line.lastIndexOf(' '))))
        .reduce(Double::sum)
        .orElseThrow(() -> new AssertionError("No series " + name + wanted));
  }

  void awaitSlowSearches(int count) {
    await(count + " slow searches")
        .atMost(Site.PATIENCE)
        .until(() -> metric("clew_workers_busy", "lane=slow") == count);
  }

  void awaitIdle() {
    await("nothing in flight")
        .atMost(Site.PATIENCE)
        .until(() -> metric("clew_in_flight_requests") + metric("clew_workers_busy") == 0);
  }

  @Override
  public void close() {
    child.kill();
  }

  public HttpResponse<String> get(String path) {
    URI address = URI.create("http://" + Loopback.HOST + ":" + port + path);
    try {
      return HTTP.send(
          HttpRequest.newBuilder(address).timeout(Duration.ofSeconds(20)).build(),
          BodyHandlers.ofString());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException(e);
    }
  }
}
