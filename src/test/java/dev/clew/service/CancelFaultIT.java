package dev.clew.service;

import static org.assertj.core.api.Assertions.assertThat;

import dev.clew.service.Ledger.Entry;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** Cancels, of requests that run, that wait, and that no replica has seen yet. */
class CancelFaultIT {
  private static final Ask DOOMED = Ask.slow(60_000).expecting("CANCELLED");

  @AutoClose private final Site site = new Site().withTopics();
  private final Ledger ledger = site.ledger();

  @Test
  void aCancelStopsSearchesOnEveryReplicaAndEmptiesEveryLane() {
    List<Replica> pair = List.of(site.launch("CLEW_WORKERS=1"), site.launch("CLEW_WORKERS=1"));
    pair.forEach(Replica::awaitReady);
    site.awaitBalance(2);
    ledger.send(200, i -> DOOMED);
    pair.forEach(replica -> replica.awaitSlowSearches(1));
    Entry other = ledger.send(Ask.slow(1100));

    ledger.cancel("bulk-*");

    ledger.awaitReply(other);
    ledger.assertSettled();
    site.awaitNoLag();
    pair.forEach(Replica::awaitIdle);
  }

  @Test
  void aReplicaThatStartsLaterHonoursTheCancelsThatItCanRemember() {
    Entry forgotten = ledger.sendAs("forgotten", Ask.quick(1));
    ledger.cancel("forgotten");
    Entry remembered = ledger.sendAs("remembered", DOOMED);
    ledger.cancel("remembered");
    for (int player = 1; player < 200_000; player++) {
      ledger.sendCancelRecord("{\"id\":\"p" + player + "\"}");
    }
    ledger.flush();

    Replica replica = site.start();

    assertThat(ledger.awaitReply(remembered).text("/stats/expanded")).isEqualTo("0");
    ledger.awaitReply(forgotten);
    assertThat(replica.metric("clew_cancels_remembered")).isEqualTo(200_000);
  }
}
