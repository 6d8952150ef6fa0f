package io.foreshock.detectors.limit;

import io.foreshock.core.codec.BinaryReader;
import io.foreshock.core.codec.BinaryWriter;
import io.foreshock.core.finding.Breach;
import io.foreshock.core.site.Rule;
import io.foreshock.detectors.signal.Peaks;
import io.foreshock.detectors.signal.Signal;
import io.foreshock.detectors.single.Verdict;
import io.foreshock.detectors.single.Verdict.Phase;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Notices a series leaving its usual range for a limit, and forecasts when it will get there. All
 * values are signed so that up is towards the limit.
 */
public final class Approach {
  private static final int LEVEL = 0;
  private static final int RISE = 1;

  private static final double RISE_MARGIN = 1.3;
  private static final double HEADROOM_SHARE = 0.3;
  private static final double MIN_SHARE = 0.12;
  private static final double BASE_MILLIS = 3_600_000;
  private static final double HORIZON_MILLIS = 3 * 3_600_000;
  private static final double LEVEL_GAIN = 0.4;
  private static final double SLOPE_GAIN = 0.2;
  private static final double QUICK_GAIN = 0.4;
  private static final double EARLY = 0.5;
  private static final double LATE = 1.5;
  private static final int CALM_SAMPLES = 10;
  private static final double LAG_MILLIS = 2 * 60_000;
  private static final double ADOPT_MILLIS = 3 * 3_600_000;

  private final Peaks peaks;
  private double base = Double.NaN;
  private double level;
  private double slope;

  /** Follows the last few samples: a fault that has just begun is still gathering pace. */
  private double quickSlope;

  private double last;
  private long time;
  private long quietAt;
  private int calm;
  private boolean open;

  public Approach() {
    this(new Peaks(2));
  }

  private Approach(Peaks peaks) {
    this.peaks = peaks;
  }

  /** What accounts for the series' present value, as far as its context can tell. */
  public enum Excuse {
    NONE,
    /** It follows its drivers, so only a level that it has not had before is of note. */
    DRIVERS,
    /** It follows a change of load, which is no approach. */
    LOAD
  }

  public double fetch() {
    return last + peaks.usual(LEVEL);
  }

  public void judge(Rule rule, Signal signal, Excuse excuse, Verdict out) {
    boolean busy = excuse == Excuse.LOAD;
    double sign = rule.side() == Rule.Side.ABOVE ? 1 : -1;
    double now = sign * signal.fast();
    double elapsed = follow(signal.time(), sign * signal.steady());
    double limit = sign * rule.limit();
    double usual = peaks.usual(LEVEL);
    out.expected = sign * base;
    // A series that crosses its limit in ordinary running tells nothing by heading there again.
    out.score =
        peaks.ready() && usual < limit
            ? score(
                    now,
                    usual,
                    limit,
                    signal.smallestChange(),
                    excuse == Excuse.NONE || (open && now > usual))
                / peaks.inexperience(time)
            : 0;
    if (open) {
      out.phase = course(out.score, now, usual, limit);
    } else if (out.score >= 1 && !(busy && now < limit)) {
      open = true;
      calm = 0;
      out.phase = Phase.OPENED;
      out.start = quietAt;
    } else {
      out.phase = Phase.NORMAL;
      quietAt = out.score < 0.3 ? time : quietAt;
      peaks.offer(LEVEL, now);
      peaks.offer(RISE, now - base);
      peaks.endSample(time);
      base += (busy ? 0.3 : Math.min(0.05, elapsed / BASE_MILLIS)) * (now - base);
      if (busy && now > usual && now < limit) {
        peaks.accept(LEVEL, now);
      }
    }
  }

  /** Holt's level and slope, with gains that span minutes at any cadence. Returns the time step. */
  private double follow(long newTime, double value) {
    double elapsed = Math.max(1, newTime - time);
    if (Double.isNaN(base)) {
      base = level = last = value;
      quietAt = newTime;
    } else {
      double pace = Math.min(1, elapsed / 60_000);
      double surprise = value - (level + slope * elapsed);
      level += slope * elapsed + pace * LEVEL_GAIN * surprise;
      slope += pace * pace * LEVEL_GAIN * SLOPE_GAIN * surprise / elapsed;
      quickSlope += pace * QUICK_GAIN * ((value - last) / elapsed - quickSlope);
      last = value;
    }
    time = newTime;
    return elapsed;
  }

  /**
   * 1 at an unusual rise that matters beside the headroom, or at a good part of the usual headroom.
   */
  private double score(double now, double usual, double limit, double floor, boolean riseCounts) {
    double unusualRise =
        Math.max(RISE_MARGIN * peaks.usual(RISE), Math.max(MIN_SHARE * (limit - base), floor));
    double eaten = (now - usual) / Math.max(HEADROOM_SHARE * (limit - usual), floor);
    return Math.max(0, Math.max(riseCounts ? (now - base) / unusualRise : 0, eaten));
  }

  private Phase course(double score, double now, double usual, double limit) {
    calm = score < 0.6 ? calm + 1 : 0;
    if (calm >= CALM_SAMPLES) {
      open = false;
      return Phase.RECOVERED;
    }
    boolean harmless =
        now - usual < 0.5 * (limit - usual) && millisTo(limit, slope) > HORIZON_MILLIS;
    if (harmless && time - quietAt > ADOPT_MILLIS) {
      acceptAsNormal();
      return Phase.ADOPTED;
    }
    return Phase.CONTINUING;
  }

  public void acceptAsNormal() {
    if (open) {
      open = false;
      base = level;
      peaks.accept(LEVEL, level);
    }
  }

  private double millisTo(double limit, double pace) {
    double gap = limit - Math.max(level, last);
    return gap <= 0 ? 0 : pace > 0 ? gap / pace : Double.POSITIVE_INFINITY;
  }

  /** When the rule will trip at the present pace, or null if not within the horizon. */
  public @Nullable Breach forecast(String series, Rule rule) {
    double limit = rule.side() == Rule.Side.ABOVE ? rule.limit() : -rule.limit();
    double fastest = Math.max(slope, quickSlope);
    double soonest = Math.max(0, millisTo(limit, fastest) - LAG_MILLIS);
    double left = millisTo(limit, (slope + fastest) / 2);
    if (left > HORIZON_MILLIS) {
      return null;
    }
    long held = time + rule.holdFor().toMillis();
    return new Breach(
        series,
        rule.limit(),
        Instant.ofEpochSecond((held + (long) (EARLY * soonest)) / 1000),
        Instant.ofEpochSecond((held + (long) (LATE * left)) / 1000 + 60));
  }

  public void write(BinaryWriter out) {
    peaks.write(out);
    out.putDouble(base);
    out.putDouble(level);
    out.putDouble(slope);
    out.putDouble(quickSlope);
    out.putDouble(last);
    out.putLong(time);
    out.putLong(quietAt);
    out.putInt(calm);
    out.putBoolean(open);
  }

  public static Approach read(BinaryReader in) {
    Approach approach = new Approach(Peaks.read(in));
    approach.base = in.getDouble();
    approach.level = in.getDouble();
    approach.slope = in.getDouble();
    approach.quickSlope = in.getDouble();
    approach.last = in.getDouble();
    approach.time = in.getLong();
    approach.quietAt = in.getLong();
    approach.calm = in.getInt();
    approach.open = in.getBoolean();
    return approach;
  }
}
