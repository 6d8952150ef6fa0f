package io.foreshock.ingest.line;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Searches eight bytes at a time. Most of a line is its labels, which are only passed over. */
final class Bytes {
  private static final VarHandle WORDS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final long ONES = 0x0101010101010101L;
  private static final long HIGH_BITS = 0x8080808080808080L;

  private Bytes() {}

  /** The first of three ASCII characters, or else {@code to}. */
  static int indexOfAny(byte[] bytes, int from, int to, char a, char b, char c) {
    int at = from;
    for (; at <= to - Long.BYTES; at += Long.BYTES) {
      long word = (long) WORDS.get(bytes, at);
      long found = matches(word, a) | matches(word, b) | matches(word, c);
      if (found != 0) {
        return at + Long.numberOfTrailingZeros(found) / Byte.SIZE;
      }
    }
    for (; at < to; at++) {
      if (bytes[at] == a || bytes[at] == b || bytes[at] == c) {
        return at;
      }
    }
    return to;
  }

  /** Sets the high bit of the first matching byte. Bits above that one mean nothing. */
  private static long matches(long word, char wanted) {
    long difference = word ^ (ONES * wanted);
    return (difference - ONES) & ~difference & HIGH_BITS;
  }
}
