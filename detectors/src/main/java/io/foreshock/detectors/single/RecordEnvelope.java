package io.foreshock.detectors.single;

import io.foreshock.core.codec.BinaryReader;
import io.foreshock.core.codec.BinaryWriter;

/** Limits a little beyond the most extreme readings so far: only something new gets past them. */
final class RecordEnvelope extends Envelope {
  /** The share of a record that fades in a block which stays clear of it. */
  private static final double FADING = 0.0004;

  /** One anomaly can multiply a record by this much, so that an absurd one blinds nothing. */
  private static final double MAX_GROWTH = 8;

  /** The margin is a share of the record plus this much of the record on the other side. */
  private static final double OTHER_SIDE = 0.4;

  /**
   * For this many blocks after a record is broken, it follows new peaks. After that it stands until
   * a peak passes the limit, or a slow drift would drag the limit along.
   */
  private static final int FOLLOWING_BLOCKS = 60;

  /** Margins grow with the fourth root of the age: an old series has more chances to be odd. */
  private static final double FULL_MARGIN_BLOCKS = 100;

  /** The first blocks are taken as they come. */
  private static final int TRUSTED_BLOCKS = 4;

  private float recordAbove;
  private float recordBelow;
  // What each record has lost by fading. A peak may always win that back.
  private float fadedAbove;
  private float fadedBelow;
  private byte followingAbove = (byte) FOLLOWING_BLOCKS;
  private byte followingBelow = (byte) FOLLOWING_BLOCKS;

  /** Ends a block. When adopting, its peaks are taken in full. */
  void learn(int blocks, boolean adopting, double margin, double leastMargin, double leastLimit) {
    boolean trusted = adopting || blocks <= TRUSTED_BLOCKS || recordAbove + recordBelow == 0;
    float above = next(recordAbove, fadedAbove, peakAbove, above(), followingAbove > 0, trusted);
    float below = next(recordBelow, fadedBelow, peakBelow, below(), followingBelow > 0, trusted);
    followingAbove = follow(followingAbove, above > recordAbove + fadedAbove);
    followingBelow = follow(followingBelow, below > recordBelow + fadedBelow);
    fadedAbove = Math.max(0, fadedAbove + recordAbove - above);
    fadedBelow = Math.max(0, fadedBelow + recordBelow - below);
    recordAbove = above;
    recordBelow = below;
    double share = margin * Math.sqrt(Math.sqrt(blocks / FULL_MARGIN_BLOCKS));
    beginBlock(
        Math.max(leastLimit, above + Math.max(leastMargin, share * (above + OTHER_SIDE * below))),
        Math.max(leastLimit, below + Math.max(leastMargin, share * (below + OTHER_SIDE * above))));
  }

  private static float next(
      float record, float faded, float peak, double limit, boolean following, boolean trusted) {
    if (peak <= record) {
      return (float) (record + FADING * (peak - record));
    }
    if (trusted) {
      return peak;
    }
    return following || peak >= limit
        ? (float) Math.min(peak, MAX_GROWTH * record + 0.2 * limit)
        : Math.min(peak, record + faded);
  }

  private static byte follow(byte blocksLeft, boolean broken) {
    return (byte) (broken ? FOLLOWING_BLOCKS : Math.max(0, blocksLeft - 1));
  }

  @Override
  void forget() {
    super.forget();
    recordAbove = recordBelow = fadedAbove = fadedBelow = 0;
    followingAbove = followingBelow = (byte) FOLLOWING_BLOCKS;
  }

  /** Keeps the records where they are while the zero that they are measured from moves. */
  void recentre(double move) {
    recordAbove = (float) Math.max(0, recordAbove - move);
    recordBelow = (float) Math.max(0, recordBelow + move);
    peakAbove = (float) Math.max(0, peakAbove - move);
    peakBelow = (float) Math.max(0, peakBelow + move);
  }

  /** The reading's place between the records, from 0 to 1. */
  double height(double reading) {
    return (reading + recordBelow) / (recordAbove + recordBelow + Float.MIN_NORMAL);
  }

  @Override
  void write(BinaryWriter out) {
    super.write(out);
    out.putFloat(recordAbove);
    out.putFloat(recordBelow);
    out.putFloat(fadedAbove);
    out.putFloat(fadedBelow);
    out.putInt(followingAbove);
    out.putInt(followingBelow);
  }

  @Override
  void restore(BinaryReader in) {
    super.restore(in);
    recordAbove = in.getFloat();
    recordBelow = in.getFloat();
    fadedAbove = in.getFloat();
    fadedBelow = in.getFloat();
    followingAbove = (byte) in.getInt();
    followingBelow = (byte) in.getInt();
  }
}
