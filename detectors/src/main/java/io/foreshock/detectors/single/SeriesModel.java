package io.foreshock.detectors.single;

import io.foreshock.core.codec.BinaryReader;
import io.foreshock.core.codec.BinaryWriter;
import io.foreshock.core.series.SeriesKind;
import org.jspecify.annotations.Nullable;

/** Scores one series against its own past. It has no settings, and never looks ahead. */
public final class SeriesModel {
  private static final int VERSION = 2;

  /** Keeps the sums and multiples of values within a float. */
  private static final double LARGEST = 1e30;

  private @Nullable GaugeModel gauge;
  private @Nullable StateModel state;
  private double previous = Double.NaN;

  /**
   * Scores a finite value, then learns it. Times must increase.
   *
   * @param localTime the time plus the site's offset from UTC, which places it in the day and week
   */
  public void observe(long time, long localTime, double value, SeriesKind kind, Verdict out) {
    out.glitch = false;
    if (kind == SeriesKind.STATE) {
      if (state == null) {
        // A flag passes for a gauge until it first changes.
        state = new StateModel(time, Double.isNaN(previous) ? value : previous);
        gauge = null;
      }
      state.observe(time, value, out);
    } else {
      if (gauge == null) {
        gauge = new GaugeModel();
        state = null;
      }
      gauge.observe(time, localTime, Numbers.clamp(value, -LARGEST, LARGEST), out);
    }
    previous = value;
  }

  public double fetch() {
    return gauge == null ? 0 : gauge.fetch();
  }

  public double fetchViews() {
    return gauge == null ? 0 : gauge.fetchViews();
  }

  /** Takes what the series does now as its normal. An open anomaly ends at the next sample. */
  public void acceptAsNormal() {
    if (gauge != null) {
      gauge.acceptAsNormal();
    }
    if (state != null) {
      state.acceptAsNormal();
    }
  }

  /** What has been learned, in a few plain sentences. A counter is described by its rate. */
  public String describe() {
    if (gauge != null) {
      return gauge.describe();
    }
    return state != null ? state.describe() : "No samples yet.";
  }

  public void write(BinaryWriter out) {
    out.putVersion(VERSION);
    out.putDouble(previous);
    out.putNullable(gauge, GaugeModel::write);
    out.putNullable(state, StateModel::write);
  }

  public static SeriesModel read(BinaryReader in) {
    in.expectVersion("a series' model", VERSION);
    SeriesModel model = new SeriesModel();
    model.previous = in.getDouble();
    model.gauge = in.getNullable(from -> new GaugeModel().restore(from));
    model.state = in.getNullable(from -> new StateModel(0, 0).restore(from));
    return model;
  }
}
