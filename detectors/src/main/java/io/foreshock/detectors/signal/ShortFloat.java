package io.foreshock.detectors.signal;

/** A number in 16 bits, with the range of a float and two to three digits. */
public final class ShortFloat {
  private ShortFloat() {}

  public static char pack(double value) {
    return (char) ((Float.floatToIntBits((float) value) + 0x8000) >>> 16);
  }

  public static float unpack(char packed) {
    return Float.intBitsToFloat(packed << 16);
  }
}
