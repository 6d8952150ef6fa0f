package io.foreshock.detectors.shard;

import static java.util.Objects.requireNonNull;

import io.foreshock.core.catalogue.MetricFacts;
import io.foreshock.core.codec.BinaryReader;
import io.foreshock.core.codec.BinaryWriter;
import io.foreshock.core.finding.QualityNote;
import io.foreshock.core.finding.QualityNote.Problem;
import io.foreshock.core.finding.Symptom.Basis;
import io.foreshock.core.order.ShardMember;
import io.foreshock.core.series.Series;
import io.foreshock.core.series.SeriesKind;
import io.foreshock.core.site.Rule;
import io.foreshock.detectors.context.ContextSeries;
import io.foreshock.detectors.limit.Approach;
import io.foreshock.detectors.prepare.Preparer;
import io.foreshock.detectors.signal.Signal;
import io.foreshock.detectors.single.SeriesModel;
import io.foreshock.detectors.single.Verdict;
import io.foreshock.detectors.single.Verdict.Phase;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Everything that a shard knows of one series. A mirror has only its preparation and its signal.
 */
final class SeriesWatch implements ContextSeries {

  private static final int SAMPLES_TO_TRUST = 300;
  private static final long NOTE_SPACING_MILLIS = 3_600_000;

  private final ShardMember member;
  private final Tick tick;
  private final Preparer preparer;
  private final Signal signal;
  private final Verdicts verdicts;
  private MetricFacts facts;
  private @Nullable SeriesModel model;
  private LimitWatch[] limits = LimitWatch.NONE;

  private boolean stopped;

  private long judgedAt = Long.MIN_VALUE;
  private long lastTime = Long.MIN_VALUE;
  private long nextNoteAt = Long.MIN_VALUE;
  private int generation;

  private boolean learning = true;

  SeriesWatch(ShardMember member, Tick tick) {
    this(member, tick, new Preparer(member.series(), tick.catalogue), new Signal());
    model = member.mirror() ? null : new SeriesModel();
  }

  private SeriesWatch(ShardMember member, Tick tick, Preparer preparer, Signal signal) {
    this.member = member.withoutUpstream();
    this.tick = tick;
    this.preparer = preparer;
    this.signal = signal;
    this.verdicts = new Verdicts(member.series(), signal, tick);
    this.facts = tick.catalogue.lookup(member.series());
  }

  static Optional<SeriesWatch> named(String name, List<SeriesWatch> among) {
    return among.stream()
        .filter(watch -> !watch.mirror() && watch.series().name().equals(name))
        .findAny();
  }

  @Override
  public Series series() {
    return member.series();
  }

  boolean mirror() {
    return model == null;
  }

  /** Reads a little of each part, to bring it into the cache. The result means nothing. */
  double fetch() {
    return lastTime
        + preparer.fetch()
        + signal.fetch()
        + verdicts.expected()
        + (model == null ? 0 : model.fetch())
        + (limits.length == 0 ? 0 : limits[0].fetch());
  }

  double fetchModel() {
    return model == null ? 0 : model.fetchViews();
  }

  long lastTime() {
    return lastTime;
  }

  /** Keeps what has been learned under the rules that still apply. */
  void applyRules(List<Rule> rules) {
    facts = tick.catalogue.lookup(series());
    tick.verdict.phase = Phase.ADOPTED;
    Arrays.stream(limits)
        .filter(old -> !rules.contains(old.rule()))
        .forEach(old -> old.endSymptom(series(), signal, tick));
    limits = mirror() ? LimitWatch.NONE : LimitWatch.over(series(), rules, limits);
  }

  /** Takes a sample newer than any before. One that is not judged is not learned from either. */
  void observe(double raw, boolean judged) {
    lastTime = tick.time;
    stopped = false;
    boolean wasCounter = preparer.kind() == SeriesKind.COUNTER;
    double value = preparer.prepare(tick.time, facts.isNoValue(raw) ? Double.NaN : raw);
    if (wasCounter != (preparer.kind() == SeriesKind.COUNTER)) {
      startAfresh();
    }
    Problem problem = preparer.problem();
    if (problem != null) {
      note(problem, tick.time, "the reading was " + raw);
    }
    if (!Double.isNaN(value)) {
      if (model != null && judged) {
        judgeAlone(model, value);
      }
      signal.observe(tick.time, value);
    }
  }

  /** Call once the context of this time has been judged. */
  void judgeLimits(boolean loadMoved, boolean hasUpstream) {
    Approach.Excuse excuse = verdicts.excuse(loadMoved, hasUpstream);
    if (excuse == Approach.Excuse.NONE && facts.role() == MetricFacts.Role.USAGE) {
      excuse = Approach.Excuse.DRIVERS; // a job that starts takes its memory at once
    }

    if (signal.time() == tick.time) {
      for (LimitWatch limit : limits) {
        limit.observe(series(), signal, excuse, tick);
      }
    }
  }

  boolean hasLimits() {
    return limits.length > 0;
  }

  private void judgeAlone(SeriesModel own, double value) {
    Verdict verdict = tick.verdict;
    own.observe(tick.time, tick.localTime, value, preparer.kind(), verdict);
    if (verdict.glitch) {
      note(
          Problem.GLITCH,
          signal.time(),
          "one reading of " + signal.value() + " between ordinary ones");
    }
    learning = verdict.phase == Phase.LEARNING;
    judgedAt = tick.time;
    if (verdicts.hearAlone(verdict)) {
      // Demand, settings and changes for the better are anomalies at most.
      boolean harmless =
          load()
              || facts.role() == MetricFacts.Role.SETTING
              || !facts.harmful().includes(value - verdict.expected);
      verdicts.followAlone(value, verdict, harmless || signal.seen() < SAMPLES_TO_TRUST);
    }
  }

  @Override
  public void judgedInContext(Verdict verdict, Basis basis) {
    boolean harmful = facts.harmful().includes(signal.value() - verdict.expected);
    Basis ifHarmful = facts.role() == MetricFacts.Role.USAGE ? Basis.UNTRIED : basis;
    verdicts.inContext(verdict, harmful ? ifHarmful : Basis.EXPLAINED);
  }

  @Override
  public void judgedAsGroup(Verdict verdict, List<ContextSeries> responsible) {
    verdicts.asGroup(verdict, responsible);
  }

  @Override
  public void leftContext() {
    verdicts.leaveContext();
  }

  Verdicts verdicts() {
    return verdicts;
  }

  /** What to compare with its siblings, or NaN if it has not been judged lately. */
  double unexplained() {
    if (judgedAt != signal.time() || signal.staleAt(tick.time) || !predictable()) {
      return Double.NaN;
    }
    return verdicts.unexplained();
  }

  /** Notes that it has stopped, and returns whether that is news. */
  boolean stop() {
    boolean news = !stopped;
    stopped = true;
    return news;
  }

  /** Lets go of what was learned, unless a finding is open: missing data ends none. */
  boolean expire() {
    boolean idle = !verdicts.anyOpen() && Arrays.stream(limits).noneMatch(LimitWatch::open);
    if (idle) {
      startAfresh();
    }
    return idle;
  }

  /** The values have changed meaning, so what was learned of them no longer holds. */
  private void startAfresh() {
    generation++;
    if (model != null) {
      model = new SeriesModel();
      endFindings(Phase.ADOPTED);
      limits =
          Arrays.stream(limits)
              .map(limit -> new LimitWatch(limit.rule()))
              .toArray(LimitWatch[]::new);
    }
    signal.forget();
  }

  void endFindings(Phase how) {
    verdicts.endAll(how);
    Arrays.stream(limits).forEach(limit -> limit.endSymptom(series(), signal, tick));
  }

  void acceptAsNormal() {
    if (model != null && verdicts.openAlone()) {
      model.acceptAsNormal();
    }
    Arrays.stream(limits).forEach(LimitWatch::acceptAsNormal);
    verdicts.changeFooting();
    endFindings(Phase.ADOPTED);
  }

  boolean learning() {
    return learning;
  }

  String describe() {
    return requireNonNull(model).describe();
  }

  String unit() {
    return facts.unit();
  }

  SeriesKind kind() {
    return preparer.kind();
  }

  List<Rule> rules() {
    return Arrays.stream(limits).map(LimitWatch::rule).toList();
  }

  /** A series that is broken for good gets one note an hour, not one a sample. */
  void note(Problem problem, long time, String detail) {
    if (!mirror() && tick.time >= nextNoteAt) {
      nextNoteAt = tick.time + NOTE_SPACING_MILLIS;
      tick.findings
          .notes()
          .add(new QualityNote(series().name(), Instant.ofEpochMilli(time), problem, detail));
    }
  }

  @Override
  public int slot() {
    return member.slot();
  }

  @Override
  public Signal signal() {
    return signal;
  }

  @Override
  public boolean predictable() {
    return preparer.kind() != SeriesKind.STATE;
  }

  @Override
  public boolean load() {
    return facts.role() == MetricFacts.Role.LOAD;
  }

  @Override
  public boolean unknown() {
    return facts.role() == MetricFacts.Role.UNKNOWN || facts.role() == MetricFacts.Role.USAGE;
  }

  @Override
  public boolean justSwitched() {
    return facts.role() == MetricFacts.Role.SETTING
        && !predictable()
        && Math.abs(signal.value() - signal.fast()) > 0.5;
  }

  @Override
  public int generation() {
    return generation;
  }

  /** The part that accepting a change overwrites. */
  void writeModels(BinaryWriter out) {
    out.putNullable(model, SeriesModel::write);
    out.putList(List.of(limits), LimitWatch::write);
    verdicts.writeFindings(out);
  }

  void restoreModels(BinaryReader in) {
    model = in.getNullable(SeriesModel::read);
    limits = in.getList(LimitWatch::read).toArray(LimitWatch.NONE);
    verdicts.restoreFindings(in);
  }

  void write(BinaryWriter out) {
    member.write(out);
    preparer.write(out);
    signal.write(out);
    writeModels(out);
    out.putLong(lastTime);
    out.putLong(nextNoteAt);
    out.putInt(generation);
    out.putBoolean(learning);
    out.putBoolean(stopped);
    out.putLong(judgedAt);
    verdicts.writeStanding(out);
  }

  static SeriesWatch read(BinaryReader in, Tick tick) {
    SeriesWatch watch =
        new SeriesWatch(ShardMember.read(in), tick, Preparer.read(in), Signal.read(in));
    watch.restoreModels(in);
    watch.lastTime = in.getLong();
    watch.nextNoteAt = in.getLong();
    watch.generation = in.getInt();
    watch.learning = in.getBoolean();
    watch.stopped = in.getBoolean();
    watch.judgedAt = in.getLong();
    watch.verdicts.restoreStanding(in);
    return watch;
  }
}
