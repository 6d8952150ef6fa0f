package io.foreshock.detectors.prepare;

import io.foreshock.core.catalogue.Catalogue;
import io.foreshock.core.catalogue.MetricFacts;
import io.foreshock.core.codec.BinaryReader;
import io.foreshock.core.codec.BinaryWriter;
import io.foreshock.core.finding.QualityNote.Problem;
import io.foreshock.core.series.Series;
import io.foreshock.core.series.SeriesKind;
import org.jspecify.annotations.Nullable;

/**
 * Works out whether a series is a gauge, a counter or a state, and gives the value to score.
 *
 * <p>A declared counter or state is believed. Otherwise the name makes a suggestion, which the
 * values can overturn: a counter does not keep falling, and a code has no fraction.
 */
public final class Preparer {
  private static final int VERSION = 2;

  /** Rises that make a counter of a series with nothing else to go by. */
  private static final int RISES_OF_A_COUNTER = 60;

  /** What a fall costs, in rises. A reset now and then is affordable; a gauge's falls are not. */
  private static final int FALL_COST = 20;

  private final String metric;
  private final MetricFacts facts;
  private SeriesKind kind;
  private boolean settled;
  private boolean mayCount;
  private boolean onlyZeroOrOne = true;
  private int counterEvidence;
  private double previous = Double.NaN;
  private double beforePrevious = Double.NaN;
  private @Nullable CounterRate rate;
  private @Nullable Problem problem;

  /** A kind in the user's own catalogue is believed; one in ours is a hint. */
  public Preparer(Series series, Catalogue catalogue) {
    SeriesKind kind = catalogue.lookup(series).kind();
    this(kind == Catalogue.standard().lookup(series).kind() ? series : series.declaredAs(kind));
  }

  public Preparer(Series series) {
    SeriesKind declared = series.declared();
    metric = series.metric();
    facts = Catalogue.standard().lookup(metric);
    SeriesKind suggested = facts.kind();
    settled = declared == SeriesKind.COUNTER || declared == SeriesKind.STATE;
    mayCount = declared == SeriesKind.UNKNOWN && suggested != SeriesKind.GAUGE;
    if (settled) {
      kind = declared;
    } else if (suggested == SeriesKind.STATE) {
      kind = SeriesKind.STATE; // even if declared a gauge: Prometheus has no type for codes
      onlyZeroOrOne = false;
    } else if (suggested == SeriesKind.COUNTER && mayCount) {
      kind = SeriesKind.COUNTER;
      counterEvidence = RISES_OF_A_COUNTER;
    } else {
      kind = SeriesKind.GAUGE;
      onlyZeroOrOne = suggested != SeriesKind.GAUGE;
    }
  }

  private Preparer(String metric, SeriesKind kind) {
    this.metric = metric.intern();
    this.facts = Catalogue.standard().lookup(metric);
    this.kind = kind;
  }

  /**
   * Returns the value to score, which for a counter is its rate per second, or NaN when there is
   * nothing to score. Times must increase.
   */
  public double prepare(long timeMillis, double raw) {
    if (!Double.isFinite(raw) || facts.isNoValue(raw)) {
      problem = Problem.NO_VALUE;
      return Double.NaN;
    }
    if (!settled) {
      reconsider(raw);
    }
    problem = kind == SeriesKind.COUNTER && raw < previous ? Problem.COUNTER_RESET : null;
    beforePrevious = previous;
    previous = raw;
    if (kind != SeriesKind.COUNTER) {
      return raw;
    }
    if (rate == null) {
      rate = new CounterRate();
    }
    return rate.next(timeMillis, raw);
  }

  public double fetch() {
    return previous;
  }

  /** The kind as now understood; never {@code UNKNOWN}. */
  public SeriesKind kind() {
    return kind;
  }

  /** What was wrong with the last sample, if anything. */
  public @Nullable Problem problem() {
    return problem;
  }

  private void reconsider(double raw) {
    if (kind == SeriesKind.STATE && !onlyZeroOrOne) {
      if (raw != Math.rint(raw)) {
        kind = SeriesKind.GAUGE;
      }
      return;
    }
    if (onlyZeroOrOne && kind != SeriesKind.COUNTER) {
      onlyZeroOrOne = raw == 0 || raw == 1;
      if (!onlyZeroOrOne) {
        kind = SeriesKind.GAUGE;
      } else if (raw + previous == 1) {
        kind = SeriesKind.STATE;
      }
    }
    if (mayCount) {
      weighAsCounter(raw);
    }
  }

  private void weighAsCounter(double raw) {
    // A reset falls most of the way to zero, and a blip is over by the next reading.
    boolean sagged =
        previous < beforePrevious && previous > beforePrevious / 2 && raw < beforePrevious;
    if (raw > previous) {
      counterEvidence = Math.min(counterEvidence + 1, RISES_OF_A_COUNTER);
    } else if (raw < previous) {
      counterEvidence -= FALL_COST;
    }
    if (sagged || raw < 0 || counterEvidence < -FALL_COST) {
      mayCount = false;
      rate = null;
      kind = kind == SeriesKind.COUNTER ? SeriesKind.GAUGE : kind;
    } else if (counterEvidence == RISES_OF_A_COUNTER) {
      kind = SeriesKind.COUNTER;
      onlyZeroOrOne = false;
    }
  }

  public void write(BinaryWriter out) {
    out.putVersion(VERSION);
    out.putString(metric);
    out.putEnum(kind);
    out.putBoolean(settled);
    out.putBoolean(mayCount);
    out.putBoolean(onlyZeroOrOne);
    out.putInt(counterEvidence);
    out.putDouble(previous);
    out.putDouble(beforePrevious);
    out.putBoolean(rate != null);
    if (rate != null) {
      rate.write(out);
    }
  }

  public static Preparer read(BinaryReader in) {
    in.expectVersion("a series' preparation", VERSION);
    Preparer preparer = new Preparer(in.getString(), in.getEnum(SeriesKind.class));
    preparer.settled = in.getBoolean();
    preparer.mayCount = in.getBoolean();
    preparer.onlyZeroOrOne = in.getBoolean();
    preparer.counterEvidence = in.getInt();
    preparer.previous = in.getDouble();
    preparer.beforePrevious = in.getDouble();
    preparer.rate = in.getBoolean() ? CounterRate.read(in) : null;
    return preparer;
  }
}
