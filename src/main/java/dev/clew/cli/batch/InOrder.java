package dev.clew.cli.batch;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Hands answers on in the order of their requests, however they finish. It lets only so many
 * requests run ahead of the oldest unanswered one, so memory does not grow with the input.
 */
public final class InOrder<T> {
  /** A request's place in the order. */
  public final class Ticket {
    private int bytes;
    private @Nullable T answer;

    private Ticket(int bytes) {
      this.bytes = bytes;
    }

    /** May be called from any thread, once. */
    public void complete(T finished) {
      complete(finished, 0);
    }

    /** An answer that is larger than its request counts in its place for as long as it waits. */
    void complete(T finished, int answerBytes) {
      synchronized (waiting) {
        bytesWaiting += Math.max(0, answerBytes - bytes);
        bytes = Math.max(bytes, answerBytes);
        answer = finished;
        for (Ticket head = waiting.peek();
            head != null && head.answer != null;
            head = waiting.peek()) {
          // Taken first, so that if the sink throws, no later answer gets past the gap.
          T next = head.answer;
          head.answer = null;
          sink.accept(next);
          waiting.remove();
          bytesWaiting -= head.bytes;
          waiting.notifyAll();
        }
      }
    }
  }

  private final Queue<Ticket> waiting = new ArrayDeque<>();
  private final int maxRequests;
  private final long maxBytes;
  private final Consumer<T> sink;
  private long bytesWaiting;

  /** The sink is called by one thread at a time. */
  public InOrder(int maxRequests, long maxBytes, Consumer<T> sink) {
    this.maxRequests = maxRequests;
    this.maxBytes = maxBytes;
    this.sink = sink;
  }

  /** Takes the next place, once there is room for a request of this size. */
  public Ticket take(int bytes) throws InterruptedException {
    synchronized (waiting) {
      while (!waiting.isEmpty()
          && (waiting.size() >= maxRequests || bytesWaiting + bytes > maxBytes)) {
        waiting.wait();
      }
      Ticket ticket = new Ticket(bytes);
      waiting.add(ticket);
      bytesWaiting += bytes;
      return ticket;
    }
  }

  /** Waits until every place taken has been handed on. */
  public void awaitAll() throws InterruptedException {
    synchronized (waiting) {
      while (!waiting.isEmpty()) {
        waiting.wait();
      }
    }
  }
}
