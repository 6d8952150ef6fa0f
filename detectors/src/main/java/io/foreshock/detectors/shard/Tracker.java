package io.foreshock.detectors.shard;

import io.foreshock.core.finding.Symptom;
import io.foreshock.core.finding.Track;
import io.foreshock.core.site.SeriesPatterns;
import io.foreshock.detectors.signal.ShortFloat;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Keeps two hours of each series for people to look at, and reports the series that have symptoms
 * or are exported. No verdict depends on it, so it is not stored, and fills again after a restart.
 */
final class Tracker {
  private static final int FRAMES = 40;
  private static final long FRAME_MILLIS = 3 * 60_000;

  private static final long POINT_MILLIS = 30_000;
  private static final long AFTERMATH_MILLIS = 45 * 60_000;
  private static final int MAX_WITH_SYMPTOMS = 64;
  private static final int MAX_EXPORTED = 256;

  /**
   * For each slot its value and, more roughly, the way from there to what was expected and half the
   * band.
   */
  @SuppressWarnings("ArrayRecordComponent") // never compared
  private record Frame(long time, float[] values, char[] toExpected, char[] halfBands) {}

  private static final class Followed {
    final SeriesWatch watch;
    final List<Track.Point> unsent = new ArrayList<>();
    long lastPoint = Long.MIN_VALUE;
    long until;

    Followed(SeriesWatch watch) {
      this.watch = watch;
    }
  }

  private final List<SeriesWatch> series;
  private final Deque<Frame> frames = new ArrayDeque<>();
  private final Map<String, Followed> followed = new LinkedHashMap<>();
  private int exported;
  private int symptomsSeen;

  Tracker(List<SeriesWatch> series) {
    this.series = series;
  }

  void export(List<String> patterns) {
    followed.values().removeIf(one -> one.until == Long.MAX_VALUE);
    List<SeriesWatch> chosen =
        series.stream()
            .filter(watch ->
                !watch.mirror()
                    && patterns.stream()
                        .anyMatch(pattern -> SeriesPatterns.covers(pattern, watch.series())))
            .limit(MAX_EXPORTED)
            .toList();
    chosen.forEach(watch ->
        followed.computeIfAbsent(watch.series().name(), _ -> new Followed(watch)).until =
            Long.MAX_VALUE);
    exported = chosen.size();
  }

  void endTick(Tick tick) {
    List<Symptom> symptoms = tick.findings.symptoms();
    symptoms.subList(symptomsSeen, symptoms.size()).forEach(symptom -> follow(symptom, tick.time));
    symptomsSeen = symptoms.size();
    for (Followed one : followed.values()) {
      if (one.watch.signal().time() == tick.time && tick.time >= one.lastPoint + POINT_MILLIS) {
        one.lastPoint = tick.time;
        one.unsent.add(one.watch.verdicts().latest());
      }
    }
    if (frames.isEmpty() || tick.time >= frames.getLast().time + FRAME_MILLIS) {
      addFrame(tick.time);
    }
  }

  private void follow(Symptom symptom, long now) {
    Followed one = followed.get(symptom.series());
    if (one == null && followed.size() < exported + MAX_WITH_SYMPTOMS && mayBeEvidence(symptom)) {
      one = new Followed(SeriesWatch.named(symptom.series(), series).orElseThrow());
      one.unsent.addAll(pastOf(one.watch));
      followed.put(symptom.series(), one);
    }
    if (one != null) {
      one.until = Math.max(one.until, now + AFTERMATH_MILLIS);
    }
  }

  /** A mere effect is of interest only beside a cause, and leaves half the room to causes. */
  private boolean mayBeEvidence(Symptom symptom) {
    return symptom.basis() != Symptom.Basis.EXPLAINED
        || (followed.size() < exported + MAX_WITH_SYMPTOMS / 2
            && followed.values().stream()
                .anyMatch(one ->
                    one.until != Long.MAX_VALUE
                        && one.watch.series().component().equals(symptom.component())));
  }

  private void addFrame(long time) {
    int size = series.size();
    Frame spare = frames.size() < FRAMES ? null : frames.removeFirst();
    Frame frame =
        spare != null && spare.values.length == size
            ? new Frame(time, spare.values, spare.toExpected, spare.halfBands)
            : new Frame(time, new float[size], new char[size], new char[size]);
    for (int slot = 0; slot < size; slot++) {
      SeriesWatch watch = series.get(slot);
      boolean fresh = watch.signal().seen() > 0 && !watch.signal().staleAt(time);
      frame.values[slot] = fresh ? (float) watch.signal().value() : Float.NaN;
      frame.toExpected[slot] = ShortFloat.pack(watch.verdicts().expected() - frame.values[slot]);
      frame.halfBands[slot] = ShortFloat.pack(watch.verdicts().halfBand());
    }
    frames.add(frame);
  }

  /** Oldest first. A frame keeps no score, so each is worked out from the band. */
  List<Track.Point> pastOf(SeriesWatch watch) {
    List<Track.Point> points = new ArrayList<>();
    int slot = watch.slot();
    for (Frame frame : frames) {
      if (slot < frame.values.length && !Float.isNaN(frame.values[slot])) {
        float value = frame.values[slot];
        float expected = value + ShortFloat.unpack(frame.toExpected[slot]);
        float half = ShortFloat.unpack(frame.halfBands[slot]);
        points.add(
            new Track.Point(
                Instant.ofEpochMilli(frame.time),
                value,
                expected,
                expected - half,
                expected + half,
                half > 0 ? Math.abs(value - expected) / half : 0));
      }
    }
    return points;
  }

  void endBatch(Tick tick) {
    followed.forEach((name, one) -> {
      if (!one.unsent.isEmpty()) {
        tick.findings.tracks().add(new Track(name, List.copyOf(one.unsent)));
        one.unsent.clear();
      }
    });
    followed.values().removeIf(one -> one.until < tick.time);
    symptomsSeen = 0;
  }
}
