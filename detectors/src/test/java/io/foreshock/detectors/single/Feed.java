package io.foreshock.detectors.single;

import io.foreshock.core.codec.BinaryReader;
import io.foreshock.core.codec.BinaryWriter;
import io.foreshock.core.finding.AnomalyKind;
import io.foreshock.core.series.SeriesKind;
import io.foreshock.detectors.single.Verdict.Phase;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntToDoubleFunction;

/** Feeds a model one sample a minute, from a Monday three weeks before Berlin's clocks change. */
final class Feed {
  static final int HOUR = 60;
  static final int DAY = 24 * HOUR;
  private static final ZoneId BERLIN = ZoneId.of("Europe/Berlin");

  record Said(
      long time,
      double value,
      Phase phase,
      double score,
      double expected,
      double low,
      double high,
      boolean glitch,
      AnomalyKind kind,
      long start) {}

  SeriesModel model = new SeriesModel();
  SeriesKind kind = SeriesKind.GAUGE;
  long time = Instant.parse("2025-03-09T23:00:00Z").toEpochMilli();
  long step = 60_000;
  private final Verdict verdict = new Verdict();
  private final Random random = new Random(1);

  /** Cut at three deviations: a rarer draw is a small anomaly in its own right. */
  double noise(double deviation) {
    return deviation * Numbers.clamp(random.nextGaussian(), -3, 3);
  }

  ZonedDateTime now() {
    return Instant.ofEpochMilli(time).atZone(BERLIN);
  }

  double hour() {
    return now().toLocalTime().toSecondOfDay() / 3600.0;
  }

  double dailyWave() {
    return Math.sin(hour() / 12 * Math.PI);
  }

  List<Said> steady(int minutes, double level, double deviation) {
    return run(minutes, _ -> level + noise(deviation));
  }

  List<Said> values(double... values) {
    return run(values.length, minute -> values[minute]);
  }

  List<Said> run(int minutes, IntToDoubleFunction valueAt) {
    List<Said> said = new ArrayList<>();
    for (int minute = 0; minute < minutes; minute++, time += step) {
      double value = valueAt.applyAsDouble(minute);
      Verdict v = verdict;
      model.observe(time, time + 1000L * now().getOffset().getTotalSeconds(), value, kind, v);
      said.add(
          new Said(
              time, value, v.phase, v.score, v.expected, v.low, v.high, v.glitch, v.kind, v.start));
    }
    return said;
  }

  void restart() {
    model = SeriesModel.read(new BinaryReader(BinaryWriter.bytesOf(model::write)));
  }

  static List<Said> opened(List<Said> said) {
    return said.stream().filter(one -> one.phase == Phase.OPENED).toList();
  }

  /** The phases other than normal and continuing, in order. */
  static List<Phase> turns(List<Said> said) {
    return said.stream()
        .map(Said::phase)
        .filter(phase -> phase != Phase.NORMAL && phase != Phase.CONTINUING)
        .toList();
  }
}
