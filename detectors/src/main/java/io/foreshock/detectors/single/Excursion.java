package io.foreshock.detectors.single;

import io.foreshock.core.codec.BinaryReader;
import io.foreshock.core.codec.BinaryWriter;
import io.foreshock.detectors.single.Verdict.Phase;

/** An open anomaly of a gauge, and the rules by which it ends. */
final class Excursion {
  /** A large change stays a fault for this long before it is taken as the new normal. */
  static final long FAULT_MILLIS = 4 * Trend.DAY_MILLIS;

  /** A small change is adopted after both this time and this many samples. */
  private static final long ADOPT_MILLIS = 6 * 3_600_000L;

  private static final int ADOPT_SAMPLES = 48;

  /** A change is not adopted while it is this many times what it was of late. */
  private static final double GROWING = 1.12;

  /** A fault is reported anew when it leaps to this many times its farthest. */
  private static final double WORSE = 1.1;

  /** Anything longer than a burst, and out of range, is kept from the season. */
  private static final int BURST_SAMPLES = 5;

  /** Ordinary samples in a row that end an anomaly. */
  private static final int CALM_SAMPLES = 20;

  /** A change is large when it passes both of these: shares of the level, and of the range. */
  private static final double LARGE_OF_LEVEL = 0.25;

  private static final double LARGE_OF_RANGE = 1;

  /** A large change that has lasted this many samples is a fault, and nothing of it is learned. */
  private static final int FAULT_SAMPLES = 12;

  /** Until a series has shown this much of its normal life, a large change may be part of it. */
  private static final long MATURE_MILLIS = Trend.DAY_MILLIS;

  /** Past this fading count, faults are the series' way of working, and are learned. */
  private static final double FORGIVEN_FAULTS = 1.5;

  private static final double FAULT_FADING_MILLIS = 3.0 * Trend.DAY_MILLIS;

  private long born;
  private long pacedSince;
  private long lastFault;
  private float recentFaults;
  private long since;
  private int age;
  private int calm;
  private int largeFor;
  private double origin;
  private double firstChange;

  /** The running mean of the distance from the baseline. */
  private double shift;

  /** The same over the last quarter of the anomaly. It lags while the change is still growing. */
  private float laggingShift;

  private float farthest;

  void start(long time) {
    born = pacedSince = lastFault = time;
  }

  void changePace(long time) {
    pacedSince = time;
  }

  void open(long time, double value, double expected, double baseline) {
    since = time;
    age = 1;
    calm = largeFor = 0;
    origin = expected;
    firstChange = value - expected;
    shift = value - baseline;
    laggingShift = (float) shift;
    farthest = 0;
  }

  /** Takes the next sample, already scored, and teaches the views if the anomaly ends with it. */
  Phase follow(long time, double value, double score, Views views, double resolution) {
    age++;
    double distance = value - views.baseline();
    shift += 0.1 * (distance - shift);
    laggingShift += (float) (Math.min(1, 4.0 / age) * (shift - laggingShift));
    boolean large = isLarge(distance, views) && since - born >= MATURE_MILLIS;
    largeFor = large || isFault() ? largeFor + 1 : 0;
    calm = (isFault() ? views.extremity(value) : score) >= 1 ? 0 : calm + 1;
    if (isFault() || (age > BURST_SAMPLES && views.extremity(value) >= 1 && !mayBeDaily(views))) {
      views.season().forgetSlot();
    }
    if (calm >= CALM_SAMPLES) {
      return end(value, views, resolution);
    }
    boolean growing = Math.abs(shift) > GROWING * Math.abs(laggingShift);
    long patience = growing || (isFault() && isLarge(shift, views)) ? FAULT_MILLIS : ADOPT_MILLIS;
    // A fault keeps its patience after a change of pace, for the range of values still holds.
    long known = since - (isFault() ? born : pacedSince);
    if (known < ADOPT_MILLIS) {
      patience = known / 3; // minutes of history cannot hold out against hours
    }
    if (calm == 0 && age >= ADOPT_SAMPLES && time - since >= patience) {
      adopt(views, resolution);
      return Phase.ADOPTED;
    }
    return worsens(Math.abs(distance)) ? Phase.OPENED : Phase.CONTINUING;
  }

  /** A fault that has settled must not hide the next one. */
  private boolean worsens(double distance) {
    boolean worse = largeFor > ADOPT_SAMPLES && distance > WORSE * farthest;
    if (largeFor > FAULT_SAMPLES) {
      farthest = (float) Math.max(farthest, distance);
    }
    return worse;
  }

  private Phase end(double value, Views views, double resolution) {
    boolean stayed = !isFault() && (value - origin) / firstChange > 0.5;
    if (isFault() && countFault() <= FORGIVEN_FAULTS) {
      views.forgetFault(value);
    } else {
      views.learn(resolution, false);
    }
    close();
    return stayed ? Phase.ADOPTED : Phase.RECOVERED;
  }

  private double countFault() {
    recentFaults =
        1 + recentFaults * (float) StrictMath.exp((lastFault - since) / FAULT_FADING_MILLIS);
    lastFault = since;
    return recentFaults;
  }

  /** A large step on a series' first day may well be part of every day. */
  private boolean mayBeDaily(Views views) {
    return !views.season().hasSeenADay()
        && Math.abs(shift) > LARGE_OF_LEVEL * Math.abs(views.baseline());
  }

  private static boolean isLarge(double distance, Views views) {
    return Math.abs(distance)
        > Math.max(LARGE_OF_LEVEL * Math.abs(views.baseline()), LARGE_OF_RANGE * views.range());
  }

  void adopt(Views views, double resolution) {
    views.adopt(shift, mayBeDaily(views), resolution);
    close();
  }

  void close() {
    age = 0;
    largeFor = 0;
  }

  boolean isOpen() {
    return age > 0;
  }

  boolean hasJustOpened() {
    return age == 1;
  }

  boolean isFault() {
    return largeFor >= FAULT_SAMPLES;
  }

  void write(BinaryWriter out) {
    out.putLong(born);
    out.putLong(pacedSince);
    out.putLong(lastFault);
    out.putFloat(recentFaults);
    out.putLong(since);
    out.putInt(age);
    out.putInt(calm);
    out.putInt(largeFor);
    out.putDouble(origin);
    out.putDouble(firstChange);
    out.putDouble(shift);
    out.putFloat(laggingShift);
    out.putFloat(farthest);
  }

  void restore(BinaryReader in) {
    born = in.getLong();
    pacedSince = in.getLong();
    lastFault = in.getLong();
    recentFaults = in.getFloat();
    since = in.getLong();
    age = in.getInt();
    calm = in.getInt();
    largeFor = in.getInt();
    origin = in.getDouble();
    firstChange = in.getDouble();
    shift = in.getDouble();
    laggingShift = in.getFloat();
    farthest = in.getFloat();
  }
}
