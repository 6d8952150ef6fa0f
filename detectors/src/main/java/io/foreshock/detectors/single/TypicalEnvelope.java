package io.foreshock.detectors.single;

import io.foreshock.core.codec.BinaryReader;
import io.foreshock.core.codec.BinaryWriter;

/**
 * Limits at a multiple of a block's usual high peak. Rare peaks hardly move them, so a spike is
 * found however many like it came before. Series whose peaks vary much get more room.
 */
final class TypicalEnvelope extends Envelope {
  private static final double MULTIPLE = 1.3;

  // Rising faster than it falls makes "high" an upper expectile of the peaks.
  private static final double RISE = 0.08;
  private static final double FALL_SHARE = 0.075;

  /** A peak counts as at most this many times the usual high one. */
  private static final double CLIP = 1.5;

  private static final double MEAN_WEIGHT = 0.01;
  private static final double OTHER_SIDE = 0.1;

  /** The share of the highest peak so far that is added, for heavy tails. */
  private static final double TAIL = 0.025;

  private static final double TAIL_FADING = 0.0001;
  private static final double TAIL_GROWTH = 8;

  /** Room for uneven peaks, and more of it while few blocks have been seen. */
  private static final double UNEVEN_ROOM = 1.6;

  private static final double YOUNG_ROOM = 400;
  private static final int TRUSTED_BLOCKS = 4;

  private float highAbove;
  private float highBelow;
  private float meanAbove;
  private float meanBelow;
  private float highestAbove;
  private float highestBelow;

  /** Ends a block. */
  void learn(int blocks, double leastLimit) {
    boolean trusted = blocks <= TRUSTED_BLOCKS || highestAbove + highestBelow == 0;
    highAbove = high(highAbove, peakAbove, above(), blocks, trusted);
    highBelow = high(highBelow, peakBelow, below(), blocks, trusted);
    highestAbove = highest(highestAbove, peakAbove, above(), trusted);
    highestBelow = highest(highestBelow, peakBelow, below(), trusted);
    float weight = (float) Math.max(1.0 / blocks, MEAN_WEIGHT);
    meanAbove += weight * (Math.min(peakAbove, highAbove) - meanAbove);
    meanBelow += weight * (Math.min(peakBelow, highBelow) - meanBelow);
    beginBlock(
        Math.max(leastLimit, limit(highAbove, highBelow, meanAbove, highestAbove, blocks)),
        Math.max(leastLimit, limit(highBelow, highAbove, meanBelow, highestBelow, blocks)));
  }

  @Override
  void forget() {
    super.forget();
    highAbove = highBelow = meanAbove = meanBelow = highestAbove = highestBelow = 0;
  }

  private static float high(float high, float peak, double limit, int blocks, boolean trusted) {
    double rise = Numbers.clamp(3.0 / blocks, RISE, 1);
    double counted = trusted ? peak : Math.min(peak, CLIP * Math.max(high, limit / 2));
    return (float) (high + (peak > high ? rise : rise * FALL_SHARE) * (counted - high));
  }

  private static float highest(float highest, float peak, double limit, boolean trusted) {
    if (peak <= highest) {
      return (float) (highest + TAIL_FADING * (peak - highest));
    }
    return trusted ? peak : (float) Math.min(peak, TAIL_GROWTH * highest + 0.2 * limit);
  }

  private static double limit(float high, float opposite, float mean, float highest, int blocks) {
    double usual = high + OTHER_SIDE * opposite;
    double uneven = high > mean ? 1 - mean / high : high == 0 ? 1 : 0;
    double room = 1 + uneven * uneven * (UNEVEN_ROOM + YOUNG_ROOM / blocks);
    return MULTIPLE * room * (usual + TAIL * Math.max(0, highest - usual));
  }

  @Override
  void write(BinaryWriter out) {
    super.write(out);
    out.putFloat(highAbove);
    out.putFloat(highBelow);
    out.putFloat(meanAbove);
    out.putFloat(meanBelow);
    out.putFloat(highestAbove);
    out.putFloat(highestBelow);
  }

  @Override
  void restore(BinaryReader in) {
    super.restore(in);
    highAbove = in.getFloat();
    highBelow = in.getFloat();
    meanAbove = in.getFloat();
    meanBelow = in.getFloat();
    highestAbove = in.getFloat();
    highestBelow = in.getFloat();
  }
}
