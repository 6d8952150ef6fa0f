package io.foreshock.detectors.single;

import io.foreshock.core.codec.BinaryReader;
import io.foreshock.core.codec.BinaryWriter;

/**
 * How far one view of a series goes, above and below zero, when all is well. A sample only notes
 * its peak; the limits move at the end of a block, so an anomaly cannot widen its own limit.
 */
abstract class Envelope {
  float peakAbove;
  float peakBelow;

  // Reciprocals, which save a division a sample. Zero until the first block has ended.
  private float perAbove;
  private float perBelow;

  /** Notes the reading, and returns it as a share of the limit on its side. */
  final double score(double reading) {
    // Math.max, which must mind NaN and the sign of zero, takes several times as long.
    float narrow = (float) reading;
    if (narrow > peakAbove) {
      peakAbove = narrow;
    } else if (-narrow > peakBelow) {
      peakBelow = -narrow;
    }
    return share(reading);
  }

  final double share(double reading) {
    return Math.max(reading * perAbove, -reading * perBelow);
  }

  final double above() {
    return perAbove == 0 ? 0 : 1.0 / perAbove;
  }

  final double below() {
    return perBelow == 0 ? 0 : 1.0 / perBelow;
  }

  final void forgetPeaks() {
    peakAbove = 0;
    peakBelow = 0;
  }

  /** Starts anew in place, which keeps it beside the rest of its series in memory. */
  void forget() {
    beginBlock(Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY);
  }

  final void beginBlock(double above, double below) {
    perAbove = (float) (1 / above);
    perBelow = (float) (1 / below);
    forgetPeaks();
  }

  void write(BinaryWriter out) {
    out.putFloat(peakAbove);
    out.putFloat(peakBelow);
    out.putFloat(perAbove);
    out.putFloat(perBelow);
  }

  void restore(BinaryReader in) {
    peakAbove = in.getFloat();
    peakBelow = in.getFloat();
    perAbove = in.getFloat();
    perBelow = in.getFloat();
  }
}
