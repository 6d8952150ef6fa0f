package io.foreshock.benchmarks;

import io.foreshock.core.BadInputException;
import io.foreshock.core.finding.Alert;
import io.foreshock.core.series.SampleBatch;
import io.foreshock.core.series.SampleBatcher;
import io.foreshock.core.series.SampleSink;
import io.foreshock.core.series.Series;
import io.foreshock.core.site.SiteDirectory;
import io.foreshock.core.site.SiteSettings;
import io.foreshock.replay.simulator.Fault;
import io.foreshock.replay.simulator.FaultKind;
import io.foreshock.replay.simulator.FaultPlan;
import io.foreshock.replay.simulator.Hall;
import io.foreshock.replay.simulator.HallSpec;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;

/**
 * A simulated hall with its topology and rules. It is quiet while the models warm up, and a cooling
 * tower's valve fails as measuring begins. It can be played once, in one way.
 */
final class Workload {
  static final String SITE = SiteDirectory.DEFAULT_SITE;
  private static final Duration HISTORY_CADENCE = Duration.ofMinutes(5);
  private static final Instant START = Instant.parse("2026-06-01T00:00:00Z");

  final Hall hall;
  private final int history;
  private int played;
  final int warmUp;
  final int samples;
  final Duration cadence;
  private final List<SampleBatch> batches = new ArrayList<>();
  private final SampleBatcher batcher = new SampleBatcher(_ -> SITE, batches::add);
  private final Relay relay = new Relay();
  private Duration shift = Duration.ZERO;

  /**
   * The first {@code history} samples of the warm-up are 5 minutes apart, as a backfill's might be.
   */
  Workload(int series, int history, int warmUp, int samples, Duration cadence) {
    this.history = Math.min(history, warmUp);
    if (warmUp < 1 || samples < 1) {
      throw new BadInputException("--warm-up and --samples must be 1 or more.");
    }
    this.warmUp = warmUp;
    this.samples = samples;
    this.cadence = cadence;
    hall = new Hall(new HallSpec(1, series, START, cadence));
    fail(FaultKind.TOWER_VALVE, hall.targetsOf(FaultKind.TOWER_VALVE).get(0), warmUp);
  }

  void fail(FaultKind kind, String component, int tick) {
    Instant start = timeOf(tick).minus(shift);
    hall.schedule(new Fault(kind, component, start, start.plus(FaultPlan.FAULT_LENGTH)));
  }

  /** A service wants recent times. Only the dates move, so the values are those of any run. */
  Workload endingNow() {
    shift = shift.plus(Duration.between(lastTime(), Instant.now().truncatedTo(ChronoUnit.HOURS)));
    return this;
  }

  SiteSettings settings() {
    return SiteSettings.DEFAULTS.describing(hall.topology(), hall.rules());
  }

  int series() {
    return hall.seriesCount();
  }

  int ticks() {
    return warmUp + samples;
  }

  Instant timeOf(int tick) {
    return START
        .plus(shift)
        .plus(HISTORY_CADENCE.multipliedBy(Math.min(tick, history)))
        .plus(cadence.multipliedBy(Math.max(0, tick - history)));
  }

  /** The newest tick whose wait for disorder is over once the given one has been sent. */
  Instant releasedBy(int tick) {
    return timeOf(tick - 1 - (int) SiteSettings.DEFAULTS.disorderWait().dividedBy(cadence));
  }

  int tickAt(Instant time) {
    return history + (int) Duration.between(timeOf(history), time).dividedBy(cadence);
  }

  Instant onset() {
    return timeOf(warmUp);
  }

  Instant lastTime() {
    return timeOf(ticks() - 1);
  }

  /** The samples played so far. Sensors fall silent at times, so it is not a round number. */
  long points() {
    return relay.points;
  }

  /** Plays the next tick. The sink may change between ticks. */
  void step(SampleSink sink) {
    relay.turnTo(sink);
    hall.step(relay);
    if (++played <= history) {
      hall.skip(HISTORY_CADENCE.minus(cadence));
    }
  }

  /** The next tick as a gateway would batch it, with a marker so that it is scored at once. */
  List<SampleBatch> nextBatches() {
    return nextBatches(batcher);
  }

  /** The same, by way of a sink that leads to {@link #batcher}. */
  List<SampleBatch> nextBatches(SampleSink detour) {
    long time = hall.now().plus(shift).toEpochMilli();
    batches.clear();
    step(detour);
    batcher.flush();
    batches.add(SampleBatch.marker(SITE, time));
    return List.copyOf(batches);
  }

  SampleSink batcher() {
    return batcher;
  }

  /** The alerts that page, from the onset on. */
  List<Alert> pagesAmong(List<Alert> alerts) {
    return alerts.stream()
        .filter(alert -> alert.firing() && alert.severity() == Alert.Severity.PAGE)
        .filter(alert -> !alert.at().isBefore(onset()))
        .toList();
  }

  void requireDone(long scored, List<Alert> alerts) {
    Measurement.require(scored == points(), scored + " of " + points() + " samples were scored");
    Measurement.require(
        !pagesAmong(alerts).isEmpty(),
        "the fault raised no page; give more --warm-up or --samples");
  }

  /** Counts and shifts the samples. A hall feeds one sink for life, and this is that one. */
  private final class Relay implements SampleSink {
    private final List<Series> declared = new ArrayList<>();
    private final IntArrayList handles = new IntArrayList();
    private SampleSink next = batcher;
    private long shiftMillis;
    private long points;

    void turnTo(SampleSink sink) {
      shiftMillis = shift.toMillis();
      if (!sink.equals(next)) {
        next = sink;
        handles.clear();
        declared.forEach(series -> handles.add(sink.declare(series)));
      }
    }

    @Override
    public int declare(Series series) {
      declared.add(series);
      handles.add(next.declare(series));
      return declared.size() - 1;
    }

    @Override
    public void add(int handle, long time, double value) {
      points++;
      next.add(handles.getInt(handle), time + shiftMillis, value);
    }
  }
}
