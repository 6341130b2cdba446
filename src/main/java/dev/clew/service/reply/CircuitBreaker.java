package dev.clew.service.reply;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a reply topic that stores nothing, say for want of in-sync replicas, from holding up the
 * requests that do not use it.
 *
 * <p>A write's age is counted in ticks of about a second. The count restarts whenever the whole
 * cluster is unhealthy, so an outage or a failover makes no write overdue.
 *
 * <p>An overdue write is given up, and opens its destination's circuit. While that is open, further
 * results for the destination are given up at once. One in each tick is still written as a probe,
 * and the first to be stored closes the circuit.
 *
 * <p>A destination is a topic, or one partition of it if requests name that. So a healthy partition
 * neither suffers for a broken one nor closes its circuit.
 */
public final class CircuitBreaker {
  private static final Logger LOG = Logger.getLogger(CircuitBreaker.class);

  static final int PATIENCE_TICKS = 30;

  /** The patience once the write's lane can take no more records. */
  static final int BLOCKING_PATIENCE_TICKS = 3;

  private final Set<Write> pending = ConcurrentHashMap.newKeySet();

  /** The destinations whose circuits are open, and whether each is due for a probe. */
  private final Map<String, Boolean> open = new ConcurrentHashMap<>();

  /** One result on its way to a reply topic, through all its retries. */
  final class Write {
    private final String destination;
    private final BooleanSupplier isBlocking;
    private final Runnable giveUp;
    private int ticks;

    private Write(String destination, BooleanSupplier isBlocking, Runnable giveUp) {
      this.destination = destination;
      this.isBlocking = isBlocking;
      this.giveUp = giveUp;
    }

    boolean isPending() {
      return pending.contains(this);
    }

    /** False if the breaker has already given it up. If true, the caller must end its request. */
    boolean end() {
      return pending.remove(this);
    }

    void stored() {
      if (open.remove(destination) != null) {
        LOG.infof("The reply topic %s stores results again.", destination);
      }
    }
  }

  /**
   * Registers a write, or gives it up at once if its circuit is open.
   *
   * @param isBlocking whether the write's lane can take no more records
   * @param giveUp runs at most once, perhaps before this returns
   * @return null if the result is not to be written
   */
  @Nullable Write admit(String destination, BooleanSupplier isBlocking, Runnable giveUp) {
    Write write = new Write(destination, isBlocking, giveUp);
    if (!open.containsKey(destination)) {
      pending.add(write);
      return write;
    }
    giveUp.run();
    return open.replace(destination, true, false) ? write : null;
  }

  /** To be called by one thread, after each look at the cluster. */
  public void tick(boolean clusterIsHealthy) {
    open.replaceAll((destination, due) -> true);
    List<Write> writes = List.copyOf(pending);
    for (Write write : writes) {
      write.ticks = clusterIsHealthy ? write.ticks + 1 : 0;
      if (isOverdue(write) && open.put(write.destination, false) == null) {
        LOG.warnf(
            "The reply topic %s stores nothing. Until it does, its requests get FAILED on the"
                + " results topic.",
            write.destination);
      }
    }
    for (Write write : writes) {
      if (open.containsKey(write.destination) && write.end()) {
        write.giveUp.run();
      }
    }
  }

  private static boolean isOverdue(Write write) {
    return write.ticks >= BLOCKING_PATIENCE_TICKS
        && (write.ticks >= PATIENCE_TICKS || write.isBlocking.getAsBoolean())
        && write.isPending();
  }
}
