package io.foreshock.detectors.shard;

import io.foreshock.core.codec.BinaryReader;
import io.foreshock.core.codec.BinaryWriter;
import io.foreshock.core.finding.Breach;
import io.foreshock.core.finding.RuleTrip;
import io.foreshock.core.finding.Symptom.Basis;
import io.foreshock.core.series.Series;
import io.foreshock.core.site.Rule;
import io.foreshock.detectors.limit.Approach;
import io.foreshock.detectors.limit.RuleClock;
import io.foreshock.detectors.signal.Signal;
import io.foreshock.detectors.single.Verdict;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One series under one rule: reports its trips, and its approaches to the limit. */
final class LimitWatch {
  static final LimitWatch[] NONE = {};

  private final Rule rule;
  private final RuleClock clock;
  private final Approach approach;
  private @Nullable Deviation deviation;

  LimitWatch(Rule rule) {
    this(rule, new RuleClock(), new Approach());
  }

  private LimitWatch(Rule rule, RuleClock clock, Approach approach) {
    this.rule = rule;
    this.clock = clock;
    this.approach = approach;
  }

  /** One for each rule that covers the series, keeping those that there were. */
  static LimitWatch[] over(Series series, List<Rule> rules, LimitWatch[] before) {
    return rules.stream()
        .filter(rule -> rule.covers(series))
        .distinct()
        .map(rule ->
            Arrays.stream(before)
                .filter(old -> old.rule.equals(rule))
                .findAny()
                .orElseGet(() -> new LimitWatch(rule)))
        .toList()
        .toArray(NONE);
  }

  double fetch() {
    return approach.fetch() + (clock.tripped() ? 1 : 0);
  }

  Rule rule() {
    return rule;
  }

  void observe(Series series, Signal signal, Approach.Excuse excuse, Tick tick) {
    if (clock.trips(rule, tick.time, signal.value())) {
      tick.findings
          .trips()
          .add(
              new RuleTrip(
                  series.name(), series.component(), tick.instant(), signal.value(), rule));
    }
    Verdict verdict = tick.verdict;
    approach.judge(rule, signal, excuse, verdict);
    if (verdict.phase == Verdict.Phase.OPENED) {
      deviation = new Deviation(Basis.LIMIT, verdict.start);
    }
    if (deviation != null) {
      Breach breach = clock.tripped() ? null : approach.forecast(series.name(), rule);
      deviation = deviation.follow(series, signal.value(), verdict, breach, tick);
    }
  }

  /** Ends any symptom, as the tick's verdict says. */
  void endSymptom(Series series, Signal signal, Tick tick) {
    if (deviation != null) {
      deviation = deviation.follow(series, signal.value(), tick.verdict, null, tick);
    }
  }

  boolean open() {
    return deviation != null;
  }

  void acceptAsNormal() {
    approach.acceptAsNormal();
  }

  void write(BinaryWriter out) {
    out.putString(rule.pattern());
    out.putEnum(rule.side());
    out.putDouble(rule.limit());
    out.putLong(rule.holdFor().toMillis());
    clock.write(out);
    approach.write(out);
    out.putNullable(deviation, Deviation::write);
  }

  static LimitWatch read(BinaryReader in) {
    Rule rule =
        new Rule(
            in.getString().intern(),
            in.getEnum(Rule.Side.class),
            in.getDouble(),
            Duration.ofMillis(in.getLong()));
    LimitWatch watch = new LimitWatch(rule, RuleClock.read(in), Approach.read(in));
    watch.deviation = in.getNullable(Deviation::read);
    return watch;
  }
}
