package io.foreshock.detectors.shard;

import static java.util.Objects.requireNonNullElse;

import io.foreshock.core.Stage;
import io.foreshock.core.codec.BinaryReader;
import io.foreshock.core.codec.BinaryWriter;
import io.foreshock.core.control.Command;
import io.foreshock.core.control.Directives;
import io.foreshock.core.control.Portrait;
import io.foreshock.core.control.Reply;
import io.foreshock.core.finding.QualityNote;
import io.foreshock.core.finding.Report;
import io.foreshock.core.finding.ScoreTrack;
import io.foreshock.core.order.ShardBatch;
import io.foreshock.core.order.ShardMember;
import io.foreshock.core.order.ShardSettings;
import io.foreshock.core.series.SampleCounts;
import io.foreshock.core.series.Samples;
import io.foreshock.detectors.single.Verdict;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * The models of one shard. It takes each time in two passes, every series alone and then every
 * component in context, so neither the order of samples within a time nor the boundaries of batches
 * change what is found.
 */
public final class ShardModels implements Stage<ShardBatch, Report> {
  private static final int VERSION = 2;
  private static final int FETCHED_TOGETHER = 32;

  private final Tick tick = new Tick();
  private final List<SeriesWatch> series = new ArrayList<>();
  private final List<ComponentWatch> componentsBySlot = new ArrayList<>();
  private final Map<String, ComponentWatch> components = new LinkedHashMap<>();
  private final List<ComponentWatch> touched = new ArrayList<>();
  private final Steering steering = new Steering(components);
  private final Tracker tracker = new Tracker(series);
  private final Rounds rounds = new Rounds(series, components);
  private ShardSettings settings = new ShardSettings(ZoneOffset.UTC, List.of());
  private long oldest = Long.MAX_VALUE;
  private long newest = Long.MIN_VALUE;
  private long scored;
  private long duplicate;
  private long outOfOrder;
  private boolean finished;

  @Override
  public void accept(ShardBatch batch, Consumer<Report> output) {
    Command command = batch.release().command();
    settings = requireNonNullElse(batch.settings(), settings);
    tick.catalogue = settings.catalogue();
    batch.members().forEach(this::describe);
    batch.members().stream()
        .map(member -> componentsBySlot.get(member.slot()))
        .distinct()
        .forEach(ComponentWatch::noteLimits);
    Directives directives = batch.directives();
    if (directives != null) {
      steering.follow(directives, command instanceof Command.Direct, series);
      tracker.export(directives.exported());
    }
    scored = duplicate = outOfOrder = 0;
    ScoreTrack scores = score(batch.samples().sortedByTime());
    tracker.endBatch(tick);
    SampleCounts counts =
        batch.counts().plus(new SampleCounts(scored, 0, duplicate, outOfOrder, 0));
    Reply reply = command == null ? null : answers().to(command);
    output.accept(
        new Report(batch.release(), batch.news(), tick.takeFindings(), scores, counts, reply));
    finished = batch.release().last();
  }

  private ScoreTrack score(Samples samples) {
    ScoreTrack scores = ScoreTrack.collector();
    for (int run = 0; run < samples.runs(); run++) {
      tick.begin(samples.time(run), settings.zone());
      steering.beginTick(tick, settings.zone());
      for (int sample = samples.start(run); sample < samples.end(run); sample++) {
        if (sample % FETCHED_TOGETHER == 0) {
          fetch(samples, sample, Math.min(samples.end(run), sample + FETCHED_TOGETHER));
        }
        observe((int) samples.key(sample), samples.value(sample));
      }
      if (!touched.isEmpty()) {
        endTick();
        scores.add(tick.time, tick.highestScore);
      }
    }
    return scores;
  }

  /**
   * A large site's models are not in the processor's cache. A tight loop waits for many at once.
   */
  private void fetch(Samples samples, int from, int to) {
    for (int sample = from; sample < to; sample++) {
      tick.workspace.fetched += series.get((int) samples.key(sample)).fetch();
    }
    for (int sample = from; sample < to; sample++) {
      tick.workspace.fetched += series.get((int) samples.key(sample)).fetchModel();
    }
  }

  private void endTick() {
    oldest = Math.min(oldest, tick.time);
    newest = Math.max(newest, tick.time);
    for (ComponentWatch component : touched) {
      component.endTick(tick, components, series);
    }
    touched.clear();
    rounds.endTick(tick);
    if (steering.directives().tracking()) {
      tracker.endTick(tick);
    }
  }

  private Answers answers() {
    return new Answers(series, components, tracker, oldest, newest);
  }

  public Stream<Portrait> portraits() {
    return answers().portraits();
  }

  /** Ends every open finding, and leaves it to the successor to report that with its next batch. */
  public void giveWayTo(ShardModels successor) {
    series.forEach(watch -> watch.endFindings(Verdict.Phase.RECOVERED));
    successor.tick.findings.addAll(tick.takeFindings());
  }

  @Override
  public boolean finished() {
    return finished;
  }

  private void describe(ShardMember member) {
    if (member.slot() == series.size()) {
      seat(new SeriesWatch(member, tick));
    }
    series.get(member.slot()).applyRules(settings.rules());
    componentsBySlot.get(member.slot()).dependOn(member.upstream());
  }

  private void seat(SeriesWatch watch) {
    ComponentWatch component =
        components.computeIfAbsent(watch.series().component(), _ -> new ComponentWatch());
    component.add(watch);
    series.add(watch);
    rounds.add(watch);
    componentsBySlot.add(component);
  }

  private void observe(int slot, double value) {
    SeriesWatch watch = series.get(slot);
    if (tick.time > watch.lastTime()) {
      ComponentWatch component = componentsBySlot.get(slot);
      watch.observe(value, !component.resting());
      if (!watch.mirror()) {
        scored++;
        if (component.touch(watch.signal())) {
          touched.add(component);
        }
      }
    } else if (!watch.mirror()) {
      if (tick.time == watch.lastTime()) {
        duplicate++;
      } else {
        outOfOrder++;
        watch.note(
            QualityNote.Problem.OUT_OF_ORDER, tick.time, "dropped: a newer sample has been scored");
      }
    }
  }

  @Override
  public void write(BinaryWriter out) {
    out.putVersion(VERSION);
    out.putJson(settings);
    out.putLongs(new long[] {tick.time, oldest, newest});
    out.putList(series, SeriesWatch::write);
    components.values().forEach(component -> component.write(out));
    rounds.write(out);
    steering.write(out);
  }

  public static ShardModels read(BinaryReader in) {
    in.expectVersion("the shard's models", VERSION);
    ShardModels models = new ShardModels();
    models.settings = in.getJson(ShardSettings.class);
    models.tick.catalogue = models.settings.catalogue();
    long[] times = in.getLongs();
    models.tick.time = times[0];
    models.oldest = times[1];
    models.newest = times[2];
    in.getList(from -> SeriesWatch.read(from, models.tick)).forEach(models::seat);
    models.components.values().forEach(component -> component.restore(in, models.series));
    models.rounds.restore(in);
    models.steering.restore(in);
    models.tracker.export(models.steering.directives().exported());
    return models;
  }
}
