package io.foreshock.detectors.single;

import io.foreshock.core.codec.BinaryReader;
import io.foreshock.core.codec.BinaryWriter;
import io.foreshock.detectors.signal.ShortFloat;
import java.util.Arrays;
import java.util.List;

/**
 * What a series does in each half hour of the local day, with a correction for each hour of the
 * week. It is touched once a half hour. Levels are relative to an origin that the caller keeps.
 */
final class Timetable {
  static final int SLOTS = 48;
  private static final int HOURS = 168;

  // How much one day, or one week, teaches.
  private static final double LEVEL_WEIGHT = 0.2;
  private static final double SPREAD_WEIGHT = 0.15;
  private static final double WEEK_WEIGHT = 0.4;

  // Errors teach up to this many spreads, so that one bad day is not expected on the next.
  private static final double LEVEL_CLIP = 5;
  private static final double SPREAD_CLIP = 10;

  /** A slot's spread rests on few days, so it is blended with that of all slots. */
  private static final double SHARED_SPREAD = 0.3;

  private static final double SHARED_SPREAD_WEIGHT = 0.02;

  /** The share of a slot's largest jump that is still expected a day later. */
  private static final double JUMP_KEPT = 0.8;

  // A season counts when it cuts the error to this share of the error without it.
  private static final double DAILY_GAIN = 0.7;
  private static final double WEEKLY_GAIN = 0.9;
  private static final double ERROR_WEIGHT = 0.003;

  private final float[] levels = new float[SLOTS];
  private final char[] spreads = new char[SLOTS];
  private final char[] jumps = new char[SLOTS];
  private final char[] week = new char[HOURS];
  private float sharedSpread;
  private float flatError;
  private float dailyError;
  private float weeklyError;
  private int revisits;

  Timetable() {
    Arrays.fill(levels, Float.NaN);
    Arrays.fill(spreads, ShortFloat.pack(Double.NaN));
  }

  boolean isDaily() {
    return revisits >= SLOTS / 2 && dailyError < DAILY_GAIN * flatError;
  }

  boolean hasSeenADay() {
    return revisits > 0;
  }

  boolean isWeekly() {
    return weeklyError < WEEKLY_GAIN * dailyError;
  }

  /** Whether the series is daily and each slot's spread rests on two days. */
  boolean knowsSpreads() {
    return isDaily() && revisits > 2 * SLOTS;
  }

  /** NaN for a slot never seen. */
  double level(int slot) {
    return levels[ofDay(slot)] + (isWeekly() ? ShortFloat.unpack(week[ofWeek(slot)]) : 0);
  }

  /** The change across the slot: the gentler of its two sides, so that a sharp step stays sharp. */
  double rise(int slot) {
    double before = levels[ofDay(slot)] - levels[ofDay(slot - 1)];
    double after = levels[ofDay(slot + 1)] - levels[ofDay(slot)];
    return before * after > 0 ? (Math.abs(before) < Math.abs(after) ? before : after) : 0;
  }

  /** The mean distance of a sample from what was expected; NaN until the slot's second day. */
  double spread(int slot) {
    double own = ShortFloat.unpack(spreads[ofDay(slot)]);
    return own + SHARED_SPREAD * (sharedSpread - own);
  }

  double usualJump(int slot) {
    return ShortFloat.unpack(jumps[ofDay(slot)]);
  }

  /**
   * Learns one slot's samples.
   *
   * @param miss their mean distance from what was expected
   * @param centre what would be expected with no season
   */
  void learn(int slot, double level, double miss, double jump, double centre, double leastSpread) {
    int at = ofDay(slot);
    jumps[at] = ShortFloat.pack(Math.max(JUMP_KEPT * usualJump(slot), jump));
    if (Float.isNaN(levels[at])) {
      levels[at] = (float) level;
      return;
    }
    double days = 1 + (double) revisits++ / SLOTS;
    double own = ShortFloat.unpack(spreads[at]);
    double spread =
        Double.isNaN(own) ? Double.POSITIVE_INFINITY : Math.max(spread(slot), leastSpread);
    double error = level - levels[at];
    double correction = ShortFloat.unpack(week[ofWeek(slot)]);
    double weight = Math.max(1.0 / revisits, ERROR_WEIGHT);
    flatError += (float) (weight * (Math.abs(level - centre) - flatError));
    dailyError += (float) (weight * (Math.abs(error) - dailyError));
    weeklyError += (float) (weight * (Math.abs(error - correction) - weeklyError));
    week[ofWeek(slot)] = ShortFloat.pack(correction + WEEK_WEIGHT * (error - correction));
    double taught = Numbers.clamp(error, -LEVEL_CLIP * spread, LEVEL_CLIP * spread);
    levels[at] += (float) (Math.max(LEVEL_WEIGHT, 1 / (days + 1)) * taught);
    double counted = Math.min(miss, SPREAD_CLIP * spread);
    sharedSpread +=
        (float) (Math.max(1.0 / revisits, SHARED_SPREAD_WEIGHT) * (counted - sharedSpread));
    double spreadWeight = Math.max(SPREAD_WEIGHT, 1 / days);
    spreads[at] =
        ShortFloat.pack(Double.isNaN(own) ? counted : own + spreadWeight * (counted - own));
  }

  private static int ofDay(int slot) {
    return Math.floorMod(slot, SLOTS);
  }

  private static int ofWeek(int slot) {
    return Math.floorMod(slot >> 1, HOURS);
  }

  void write(BinaryWriter out) {
    out.putFloats(levels);
    out.putChars(spreads);
    out.putChars(jumps);
    out.putChars(week);
    out.putFloat(sharedSpread);
    out.putFloat(flatError);
    out.putFloat(dailyError);
    out.putFloat(weeklyError);
    out.putInt(revisits);
  }

  void restore(BinaryReader in) {
    System.arraycopy(in.getFloats(), 0, levels, 0, SLOTS);
    for (char[] table : List.of(spreads, jumps, week)) {
      System.arraycopy(in.getChars(), 0, table, 0, table.length);
    }
    sharedSpread = in.getFloat();
    flatError = in.getFloat();
    dailyError = in.getFloat();
    weeklyError = in.getFloat();
    revisits = in.getInt();
  }
}
