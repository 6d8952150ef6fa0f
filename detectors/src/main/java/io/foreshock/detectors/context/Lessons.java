package io.foreshock.detectors.context;

import io.foreshock.core.codec.BinaryReader;
import io.foreshock.core.codec.BinaryWriter;
import io.foreshock.core.finding.Symptom.Basis;
import io.foreshock.detectors.signal.Signal;
import io.foreshock.detectors.single.Verdict;
import java.util.Arrays;

/**
 * What a relation has learned from: which rows to take, their statistics, and when to fit again.
 */
final class Lessons {
  /** Until it has seen a whole day, a model cannot know the ordinary ways its component works. */
  static final long PROVING_MILLIS = 24 * 3_600_000L;

  private static final int FIRST_FIT_ROWS = 48;
  private static final int MAX_ROWS_BETWEEN_FITS = 240;
  private static final double MEMORY_ROWS = 2000;
  private static final long MAX_SPACING_MILLIS = 3 * 60_000L;
  private static final double RANGE_SHRINK = 0.01;
  private static final int AGE_PER_SPACING = 1000;
  private static final double NEW_GROUND = 0.3;
  private static final long DOUBT_MILLIS = 90 * 60_000L;
  private static final int HASTY_FIT_ROWS = 16;

  private final Covariance covariance;

  /** A row waits here for one sample, until it is known not to hold a glitch. */
  private final double[] held;

  private final float[] lowest;
  private final float[] highest;
  private final long born;
  private boolean holding;
  private long heldAt;
  private long provenFrom;
  private int rowsToFit = FIRST_FIT_ROWS;

  Lessons(int features, long now) {
    this(
        new Covariance(features),
        new double[features],
        new float[features],
        new float[features],
        now);
    Arrays.fill(lowest, Float.POSITIVE_INFINITY);
    Arrays.fill(highest, Float.NEGATIVE_INFINITY);
    heldAt = now;
    provenFrom = now + PROVING_MILLIS;
  }

  private Lessons(
      Covariance covariance, double[] held, float[] lowest, float[] highest, long born) {
    this.covariance = covariance;
    this.held = held;
    this.lowest = lowest;
    this.highest = highest;
    this.born = born;
  }

  Covariance covariance() {
    return covariance;
  }

  double fetch() {
    return lowest[0] + highest[0];
  }

  long born() {
    return born;
  }

  Basis basisAt(long time) {
    return time >= provenFrom
        ? Basis.CONTEXT
        : time - born < PROVING_MILLIS ? Basis.UNTRIED : Basis.TENTATIVE;
  }

  /** For a while, surprises are lessons and not faults. */
  void doubtFrom(long time) {
    provenFrom = Math.max(provenFrom, time + DOUBT_MILLIS);
    rowsToFit = Math.min(rowsToFit, HASTY_FIT_ROWS);
  }

  /** The component works differently now, so the past must not outweigh the present. */
  void startOver(long time) {
    covariance.forgetBeyond(2 * FIRST_FIT_ROWS);
    doubtFrom(time + 2 * DOUBT_MILLIS);
  }

  double width(int feature) {
    return highest[feature] - lowest[feature];
  }

  /**
   * One broken series drags the predictions of the others anywhere; a person is told nothing
   * absurd.
   */
  void keepInSight(int feature, double observed, Verdict verdict) {
    double half = verdict.high - verdict.expected;
    double reach = width(feature) / 2;
    if (verdict.expected < lowest[feature] - reach || verdict.expected > highest[feature] + reach) {
      verdict.expected = covariance.mean(feature);
    }

    half = Math.min(half, Math.max(reach, Math.abs(observed - verdict.expected) / 2));
    verdict.low = verdict.expected - half;
    verdict.high = verdict.expected + half;
  }

  boolean farOutside(int feature, Signal signal) {
    double beyond = Math.max(signal.steady() - highest[feature], lowest[feature] - signal.steady());
    return beyond > 0 && beyond > NEW_GROUND * width(feature) + signal.smallestChange();
  }

  /**
   * Offers a row, and returns whether it is time to fit. Rows are taken further apart with age, so
   * the memory spans days at any cadence.
   *
   * @param lastSpiked whether the previous row turned out to hold a glitch
   */
  boolean take(
      long time, double[] row, boolean worthLearning, boolean lastSpiked, float[] scratch) {
    boolean due = holding && !lastSpiked && learnHeld(scratch);
    holding =
        worthLearning
            && time - heldAt >= Math.min(MAX_SPACING_MILLIS, (time - born) / AGE_PER_SPACING);
    if (holding) {
      System.arraycopy(row, 0, held, 0, held.length);
      heldAt = time;
    }
    return due;
  }

  private boolean learnHeld(float[] scratch) {
    covariance.add(held, scratch);
    for (int i = 0; i < held.length; i++) {
      float value = (float) held[i];
      lowest[i] = value < lowest[i] ? value : lowest[i];
      highest[i] = value > highest[i] ? value : highest[i];
    }
    if (--rowsToFit > 0) {
      return false;
    }
    rowsToFit = (int) Math.min(MAX_ROWS_BETWEEN_FITS, covariance.count() / 2);
    covariance.forgetBeyond(MEMORY_ROWS);
    for (int i = 0; i < held.length; i++) {
      lowest[i] = (float) (RANGE_SHRINK * covariance.mean(i) + (1 - RANGE_SHRINK) * lowest[i]);
      highest[i] = (float) (RANGE_SHRINK * covariance.mean(i) + (1 - RANGE_SHRINK) * highest[i]);
    }
    return true;
  }

  /** Writes how far each feature lies outside the learned range, in the model's deviations. */
  boolean beyondRange(double[] row, Regression model, float[] excess) {
    boolean any = false;
    for (int i = 0; i < held.length; i++) {
      float value = (float) row[i];
      float beyond =
          value > highest[i] ? value - highest[i] : value < lowest[i] ? value - lowest[i] : 0;
      excess[i] = beyond == 0 ? 0 : (float) (beyond * model.perDeviation(i));
      any |= beyond != 0;
    }
    return any;
  }

  void write(BinaryWriter out) {
    covariance.write(out);
    out.putDoubles(held);
    out.putFloats(lowest);
    out.putFloats(highest);
    out.putLong(born);
    out.putBoolean(holding);
    out.putLong(heldAt);
    out.putLong(provenFrom);
    out.putInt(rowsToFit);
  }

  static Lessons read(BinaryReader in) {
    Lessons lessons =
        new Lessons(
            Covariance.read(in), in.getDoubles(), in.getFloats(), in.getFloats(), in.getLong());
    lessons.holding = in.getBoolean();
    lessons.heldAt = in.getLong();
    lessons.provenFrom = in.getLong();
    lessons.rowsToFit = in.getInt();
    return lessons;
  }
}
