package io.foreshock.detectors.single;

import io.foreshock.core.codec.BinaryReader;
import io.foreshock.core.codec.BinaryWriter;
import io.foreshock.core.finding.AnomalyKind;

/**
 * Looks at a series in several ways at once. Each view is one number a sample, divided by a limit
 * learned from that view's own past, so that 1 means the same for every view and every series.
 */
final class Views {
  /** Samples between two lessons for the limits. */
  private static final int BLOCK = 32;

  /** After a change of pace, only the value is judged for this many blocks. */
  private static final int RELEARNING_BLOCKS = 5;

  // Weights of the running means: a sample, except that of the centre, which is a block.
  private static final double FAST_WEIGHT = 0.3;
  private static final double SLOW_WEIGHT = 0.03;
  private static final double CENTRE_WEIGHT = 0.01;
  private static final double OFFSET_WEIGHT = 0.02;
  private static final double UNTIMELY_WEIGHT = 0.03;
  private static final double MOTION_WEIGHT = 0.01;
  private static final double USUAL_MOTION_WEIGHT = 0.016;

  // How far each view must pass its record, as a share of its range.
  private static final double VALUE_MARGIN = 0.05;
  private static final double OFFSET_MARGIN = 0.1;
  private static final double UNTIMELY_MARGIN = 0.2;
  private static final double MOTION_MARGIN = 0.15;

  // Views with no unit have limits that hold before any record does.
  private static final double LEAST_UNTIMELY = 1.2;
  private static final double LEAST_MOTION = 0.45;

  /** Keeps a flicker of the last digit from passing for a change of variance. */
  private static final double MOTION_FLOOR = 0.1;

  // No limit is so close that plain noise would pass it. These are in usual jumps.
  private static final double VALUE_NOISE = 5;
  private static final double JUMP_NOISE = 8;
  private static final double OFFSET_NOISE = 0.5;

  /** A value enters the running means as at most this many times its limit. */
  private static final double TAMING = 2;

  /** The band of a seasonal series, in mean absolute errors. */
  private static final double BAND_SPREADS = 5;

  private final RecordEnvelope values = new RecordEnvelope();
  private final TypicalEnvelope jumps = new TypicalEnvelope();
  private final RecordEnvelope offsets = new RecordEnvelope();
  private final RecordEnvelope untimelies = new RecordEnvelope();
  private final RecordEnvelope motions = new RecordEnvelope();
  private final Momentum momentum = new Momentum();
  private final Rhythm rhythm = new Rhythm();
  private final Season season = new Season();

  private int seen;
  private int inBlock;
  private int blocks;

  // The same two counts, since the last change of pace.
  private int seenAtPace;
  private int blocksAtPace;
  private double fast;
  private double slow;
  private double centre;

  /** What is expected of the newest sample: the season's level, or else the centre. */
  private double baseline;

  /** The running mean of the distance from the season's level. */
  private float offset;

  /** The same, robustly and in spreads of that time of day. */
  private float untimely;

  /** The running mean of the root of each jump. */
  private float motion;

  private float usualMotion;

  private boolean aboveBaseline;
  private long sideSince;
  private long motionUsualAt;

  /** Scores the value and takes it in. The caller has the last word on the phase. */
  void observe(long time, long localTime, double value, double resolution, Verdict out) {
    if (seen == 0) {
      fast = slow = centre = value;
      season.start(value);
    }
    seen += seen < Integer.MAX_VALUE ? 1 : 0;
    seenAtPace += seenAtPace < Integer.MAX_VALUE ? 1 : 0;
    double seasonal = season.advance(localTime, centre, resolution);
    baseline = season.isDaily() ? seasonal : centre;
    double valueScore = values.score(value - centre);
    boolean wild = valueScore > TAMING && blocks > 4;
    if (wild) {
      momentum.stop();
    }
    double jump = momentum.surprise(value - fast);
    double jumpScore = jumps.score(jump);
    if (jumpScore * season.excusedJump() > Math.abs(jump)) {
      jumpScore = Math.abs(jump) / season.excusedJump();
    }
    season.add(value - seasonal, jump);

    smooth(wild ? centre + (value - centre) * TAMING / valueScore : value, seasonal, jump);

    double offsetScore = offsets.score(offset);
    double untimelyScore = untimelies.score(untimely) * (season.knowsSpreads() ? 1 : 0);
    double motionScore = motions.score(relativeMotion(resolution));

    if (blocksAtPace < RELEARNING_BLOCKS && blocksAtPace < blocks) {
      jumpScore = offsetScore = untimelyScore = motionScore = 0;
    }
    double sudden = Math.max(valueScore, jumpScore);
    double gradual = Math.max(offsetScore, untimelyScore);
    out.score = Math.max(Math.max(sudden, gradual), motionScore);
    noteOnsets(time, motionScore);
    expect(out);
    if (rhythm.missesBeat(time, values.height(value - centre)) && out.score < 1) {
      out.open(AnomalyKind.PATTERN, rhythm.dueAt(), 1);
    } else if (out.score < 1) {
      return;
    } else if (out.score == motionScore) {
      out.open(AnomalyKind.VARIANCE, motionUsualAt, out.score);
    } else if (jumpScore >= 1
        || (isMostly(jump, value - baseline) && !isMostly(gradual, out.score))) {
      out.open(jump > 0 ? AnomalyKind.SPIKE : AnomalyKind.DIP, time, out.score);
      if (value > out.low && value < out.high && jumpScore >= 1) {
        out.expect(value - jump, value - jump - jumps.below(), value - jump + jumps.above());
      }
    } else if (out.score == untimelyScore) {
      out.open(AnomalyKind.PATTERN, sideSince, out.score);
    } else {
      boolean steep = Math.abs(fast - slow) > Math.abs(slow - baseline);
      out.open(steep ? AnomalyKind.LEVEL_SHIFT : AnomalyKind.DRIFT, sideSince, out.score);
    }
  }

  private static boolean isMostly(double part, double whole) {
    return Math.abs(part) > 0.75 * Math.abs(whole);
  }

  private void smooth(double value, double seasonal, double jump) {
    double young = seenAtPace * MOTION_WEIGHT < 1 ? 1.0 / seenAtPace : 0;
    fast += FAST_WEIGHT * (value - fast);
    slow += Math.max(SLOW_WEIGHT, young) * (value - slow);
    offset += (float) (OFFSET_WEIGHT * (value - seasonal - offset));
    double distance = Numbers.signedRoot(season.inSpreads(value - seasonal));
    untimely += (float) (UNTIMELY_WEIGHT * (distance - untimely));
    motion += (float) (Math.max(MOTION_WEIGHT, young) * (Math.sqrt(Math.abs(jump)) - motion));
  }

  /** Like the logarithm of the ratio to the usual motion, and cheaper. */
  private double relativeMotion(double resolution) {
    double floor = 0.05 * usualMotion + MOTION_FLOOR * Math.sqrt(resolution);
    return blocksAtPace == 0
        ? 0
        : (motion - usualMotion) / Math.sqrt((motion + floor) * (usualMotion + floor));
  }

  private void noteOnsets(long time, double motionScore) {
    if (aboveBaseline != (fast > baseline) || fast == baseline || seen == 1) {
      aboveBaseline = fast > baseline;
      sideSince = time;
    }
    if (motionScore < 0.25) {
      motionUsualAt = time;
    }
  }

  /** Fills in what is expected of the newest sample. */
  void expect(Verdict out) {
    if (season.knowsSpreads()) {
      double room = BAND_SPREADS * season.spread();
      out.expect(baseline, baseline - room, baseline + room);
    } else {
      out.expect(baseline, centre - values.below(), centre + values.above());
    }
  }

  /** Counts a normal sample towards the next lesson. */
  void countNormal(double resolution) {
    if (++inBlock >= BLOCK) {
      learn(resolution, false);
    }
  }

  /** Ends the block: the limits learn from its peaks. */
  void learn(double resolution, boolean adopting) {
    inBlock = 0;
    blocks++;
    blocksAtPace++;
    double move = Math.max(CENTRE_WEIGHT, 1.0 / blocks) * (slow - centre);
    centre += move;
    values.recentre(move);
    usualMotion +=
        (float) (Math.max(USUAL_MOTION_WEIGHT, 1.0 / blocksAtPace) * (motion - usualMotion));
    double noise = usualMotion * usualMotion;
    values.learn(blocks, adopting, VALUE_MARGIN, resolution, VALUE_NOISE * noise);
    jumps.learn(blocksAtPace, Math.max(resolution, JUMP_NOISE * noise));

    offsets.learn(
        blocksAtPace, adopting, OFFSET_MARGIN, 0, Math.max(resolution, OFFSET_NOISE * noise));
    untimelies.learn(blocksAtPace, adopting, UNTIMELY_MARGIN, 0, LEAST_UNTIMELY);
    motions.learn(blocksAtPace, adopting, MOTION_MARGIN, 0, LEAST_MOTION);
  }

  /** The views that count samples now span another length of time, so their limits start anew. */
  void changePace() {
    seenAtPace = blocksAtPace = 0;
    jumps.forget();
    offsets.forget();
    untimelies.forget();
    motions.forget();
  }

  /**
   * Takes the series' present behaviour, this far from the baseline, as its normal.
   *
   * @param seasonal whether the change belongs to this time of day rather than to all of it
   */
  void adopt(double shift, boolean seasonal, double resolution) {
    centre += shift;
    baseline += shift;
    fast = slow = baseline;
    offset = untimely = 0;
    momentum.stop();
    if (!seasonal) {
      season.shift(shift);
    }
    values.recentre(shift);

    learn(resolution, true);
  }

  /** Goes on from the value as if the fault that is now over had never been. */
  void forgetFault(double value) {
    fast = slow = value;
    offset = untimely = 0;
    motion = usualMotion;
    momentum.stop();
    season.forgetSlot();
    values.forgetPeaks();
    jumps.forgetPeaks();
    offsets.forgetPeaks();
    untimelies.forgetPeaks();
    motions.forgetPeaks();
  }

  /** The value's distance from the centre, as a share of the limit. */
  double extremity(double value) {
    return values.share(value - centre);
  }

  /** Whether the value is clear of both extremes, where idle and saturated series rest. */
  boolean isMidRange(double value) {
    return Math.abs(values.height(value - centre) - 0.5) < 0.45;
  }

  /** The width of the range that values have kept to. */
  double range() {
    return values.above() + values.below();
  }

  String describeSeasons() {
    String seasons =
        season.isWeekly()
            ? "daily and weekly seasons"
            : season.isDaily() ? "a daily season" : "no season";
    return rhythm.isSteady()
        ? seasons + ", repeating every " + Words.duration(rhythm.periodMillis())
        : seasons;
  }

  double fetch() {
    return values.peakAbove
        + jumps.peakAbove
        + offsets.peakAbove
        + untimelies.peakAbove
        + motions.peakAbove
        + season.excusedJump()
        + rhythm.periodMillis()
        + motion;
  }

  Season season() {
    return season;
  }

  int seen() {
    return seen;
  }

  double centre() {
    return centre;
  }

  double baseline() {
    return baseline;
  }

  void write(BinaryWriter out) {
    values.write(out);
    jumps.write(out);
    offsets.write(out);
    untimelies.write(out);
    motions.write(out);
    momentum.write(out);
    rhythm.write(out);
    season.write(out);
    out.putInt(seen);
    out.putInt(inBlock);
    out.putInt(blocks);
    out.putInt(seenAtPace);
    out.putInt(blocksAtPace);
    out.putDouble(fast);
    out.putDouble(slow);
    out.putDouble(centre);
    out.putDouble(baseline);
    out.putFloat(offset);
    out.putFloat(untimely);
    out.putFloat(motion);
    out.putFloat(usualMotion);
    out.putBoolean(aboveBaseline);
    out.putLong(sideSince);
    out.putLong(motionUsualAt);
  }

  void restore(BinaryReader in) {
    values.restore(in);
    jumps.restore(in);
    offsets.restore(in);
    untimelies.restore(in);
    motions.restore(in);
    momentum.restore(in);
    rhythm.restore(in);
    season.restore(in);
    seen = in.getInt();
    inBlock = in.getInt();
    blocks = in.getInt();
    seenAtPace = in.getInt();
    blocksAtPace = in.getInt();
    fast = in.getDouble();
    slow = in.getDouble();
    centre = in.getDouble();
    baseline = in.getDouble();
    offset = in.getFloat();
    untimely = in.getFloat();
    motion = in.getFloat();
    usualMotion = in.getFloat();
    aboveBaseline = in.getBoolean();
    sideSince = in.getLong();
    motionUsualAt = in.getLong();
  }
}
