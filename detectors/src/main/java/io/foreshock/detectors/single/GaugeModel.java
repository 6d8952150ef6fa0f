package io.foreshock.detectors.single;

import io.foreshock.core.codec.BinaryReader;
import io.foreshock.core.codec.BinaryWriter;
import io.foreshock.core.finding.AnomalyKind;
import io.foreshock.detectors.single.Verdict.Phase;

/** Scores a measured quantity: first the instrument's faults, then the quantity's. */
final class GaugeModel {
  private static final int WARM_UP = 150;
  private static final double MAX_SCORE = 1000;

  /** A leap is doubted only if it lands this many times as far out as the values' limit. */
  private static final double LEAP_EXTREMITY = 2;

  /** What is known to be wrong with the instrument. Such readings teach nothing. */
  private enum Doubt {
    NONE,
    /** The last reading was impossible; the next one tells whether it was real. */
    LEAP,
    FROZEN
  }

  private final Sensor sensor = new Sensor();
  private final Pace pace = new Pace();
  private final Trend trend = new Trend();
  private final Excursion excursion = new Excursion();
  private Views views = new Views();
  private Doubt doubt = Doubt.NONE;

  /** A leap like an earlier one is reported only if the next reading bears it out. */
  private float largestLeap;

  void observe(long time, long localTime, double reading, Verdict out) {
    if (!sensor.isSettled()) {
      sensor.settle(time, reading);
      trend.start(time);
      excursion.start(time);
      out.expect(reading, reading, reading);
      out.score = 0;
      out.phase = Phase.LEARNING;
      return;
    }
    if (pace.changesAt(time)) {
      views.changePace();
      excursion.changePace(time);
    }
    double offset = trend.offset(time);
    double value = reading - offset;
    if (doubt != Doubt.LEAP
        && sensor.isImpossible(reading)
        && (isLearning() || views.extremity(value) > LEAP_EXTREMITY)) {
      doubtLeap(time, value, out);
    } else {
      out.glitch = doubt == Doubt.LEAP && sensor.isOrdinary(reading);
      sensor.add(time, reading);
      if (doubt == Doubt.FROZEN && sensor.stillness() >= 1) {
        stayFrozen(time, out);
      } else {
        if (trend.add(time, reading)) {
          views = new Views(); // they had learned the trend as noise
          excursion.close();
        }
        judge(time, localTime, value, offset, out);
      }
    }
    out.expect(out.expected + offset, out.low + offset, out.high + offset);
  }

  private void judge(long time, long localTime, double value, double offset, Verdict out) {
    boolean cleared = doubt == Doubt.FROZEN || (out.glitch && excursion.hasJustOpened());
    if (doubt == Doubt.FROZEN) {
      views.forgetFault(value);
    }
    doubt = Doubt.NONE;
    double resolution = sensor.resolution(offset + (views.seen() == 0 ? value : views.centre()));
    views.observe(time, localTime, value, resolution, out);
    out.score = isLearning() ? 0 : Numbers.clamp(out.score, 0, MAX_SCORE);
    if (cleared) {
      excursion.close();
      out.phase = Phase.RECOVERED;
    } else if (excursion.isOpen()) {
      views.expect(out); // not what the last jump led it to expect
      out.phase = excursion.follow(time, value, out.score, views, resolution);
      if (out.phase == Phase.OPENED) {
        out.open(
            value > out.expected ? AnomalyKind.SPIKE : AnomalyKind.DIP,
            time,
            Math.max(1, out.score));
      }
    } else if (out.score >= 1) {
      excursion.open(time, value, out.expected, views.baseline());
      out.phase = Phase.OPENED;
    } else if (sensor.stillness() >= 1 && !isLearning() && views.isMidRange(value)) {
      doubt = Doubt.FROZEN;
      out.open(AnomalyKind.STUCK, sensor.stillSince(), 1);
    } else {
      views.countNormal(resolution);
      out.phase = isLearning() ? Phase.LEARNING : Phase.NORMAL;
    }
  }

  private void doubtLeap(long time, double value, Verdict out) {
    doubt = Doubt.LEAP;
    views.expect(out);
    double extremity = Math.min(views.extremity(value), MAX_SCORE);
    boolean news = extremity > 2 * largestLeap && !isLearning();
    largestLeap = (float) Math.max(largestLeap, extremity);
    out.score = news ? extremity : 0;
    out.phase =
        excursion.isOpen() ? Phase.CONTINUING : isLearning() ? Phase.LEARNING : Phase.NORMAL;
    if (news && !excursion.isOpen()) {
      excursion.open(time, value, out.expected, views.baseline());
      out.open(value > out.expected ? AnomalyKind.SPIKE : AnomalyKind.DIP, time, out.score);
    }
  }

  private void stayFrozen(long time, Verdict out) {
    views.expect(out);
    out.score = 1;
    out.phase = Phase.CONTINUING;
    if (time - sensor.stillSince() >= Excursion.FAULT_MILLIS) {
      acceptAsNormal();
      out.phase = Phase.ADOPTED;
    }
  }

  void acceptAsNormal() {
    if (doubt == Doubt.FROZEN) {
      sensor.acceptStillness();
    } else if (excursion.isOpen()) {
      excursion.adopt(views, sensor.resolution(views.centre()));
    }
    doubt = Doubt.NONE;
  }

  String describe() {
    if (isLearning()) {
      return "A gauge, still learning: %d of %d samples seen.".formatted(views.seen(), WARM_UP);
    }
    Verdict now = new Verdict();
    views.expect(now);
    double offset = trend.offset(sensor.stillSince());
    StringBuilder text = new StringBuilder("A gauge with ").append(views.describeSeasons());
    if (trend.perDay() != 0) {
      text.append(trend.perDay() > 0 ? ", rising by " : ", falling by ");
      text.append(Words.amount(Math.abs(trend.perDay()))).append(" a day");
    }
    text.append(". Expected now: ").append(Words.amount(now.expected + offset));
    text.append(", from ").append(Words.amount(now.low + offset));
    text.append(" to ").append(Words.amount(now.high + offset)).append('.');
    if (doubt == Doubt.FROZEN) {
      text.append(" Frozen at ").append(Words.amount(sensor.last())).append('.');
    } else if (excursion.isOpen()) {
      text.append(" It has drifted from this, to ").append(Words.amount(sensor.last())).append('.');
    }
    return text.toString();
  }

  double fetch() {
    return sensor.last()
        + pace.fetch()
        + trend.perDay()
        + views.centre()
        + (excursion.isOpen() ? 1 : 0);
  }

  double fetchViews() {
    return views.fetch();
  }

  private boolean isLearning() {
    return views.seen() < WARM_UP;
  }

  void write(BinaryWriter out) {
    sensor.write(out);
    pace.write(out);
    trend.write(out);
    excursion.write(out);
    views.write(out);
    out.putEnum(doubt);
    out.putFloat(largestLeap);
  }

  GaugeModel restore(BinaryReader in) {
    sensor.restore(in);
    pace.restore(in);
    trend.restore(in);
    excursion.restore(in);
    views.restore(in);
    doubt = in.getEnum(Doubt.class);
    largestLeap = in.getFloat();
    return this;
  }
}
