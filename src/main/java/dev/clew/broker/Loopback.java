package dev.clew.broker;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;

/** Ports on 127.0.0.1, the only address that the broker and the demo listen on. */
public final class Loopback {
  public static final String HOST = "127.0.0.1";

  private Loopback() {}

  public static int freePort() {
    try {
      return bindBriefly(0);
    } catch (IOException e) {
      throw new UncheckedIOException("No port is free on " + HOST + ".", e);
    }
  }

  /** The port if it is free, else any that is. */
  public static int preferring(int port) {
    return isFree(port) ? port : freePort();
  }

  static boolean isFree(int port) {
    try {
      bindBriefly(port);
      return true;
    } catch (IOException e) {
      return false;
    }
  }

  private static int bindBriefly(int port) throws IOException {
    try (var socket = new ServerSocket(port, 0, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    }
  }
}
