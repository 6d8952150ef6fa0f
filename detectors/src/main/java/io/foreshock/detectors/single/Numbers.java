package io.foreshock.detectors.single;

/** Small arithmetic that the models share. */
final class Numbers {
  private Numbers() {}

  static double clamp(double value, double low, double high) {
    return value < low ? low : value > high ? high : value;
  }

  /** Keeps the sign and shrinks outliers, so that a mean of these is robust. */
  static double signedRoot(double value) {
    return Math.copySign(Math.sqrt(Math.abs(value)), value);
  }
}
