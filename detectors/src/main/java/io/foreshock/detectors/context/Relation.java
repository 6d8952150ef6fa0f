package io.foreshock.detectors.context;

import io.foreshock.core.codec.BinaryReader;
import io.foreshock.core.codec.BinaryWriter;
import io.foreshock.core.finding.Symptom.Basis;
import io.foreshock.core.series.SampleBatch;
import io.foreshock.detectors.signal.Signal;
import io.foreshock.detectors.single.Verdict.Phase;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Predicts each of a component's series from its others and from its drivers, and judges the error.
 * This is what tells "hot because busy" from "hot because blocked".
 */
final class Relation {
  static final int MAX_TARGETS = 40;
  static final int MAX_DRIVERS = 24;

  /** A series' value, its fast and slow means and, for a target, its square. */
  static final int MAX_OWN_FEATURES = 4;

  static final int DRIVER_FEATURES = 3;
  private static final int SLOW = 2;
  private static final int SQUARE = 3;

  /**
   * Cost grows with the square of the features, and so many series stand in for each other's lags.
   */
  private static final int WIDE = 10;

  private static final long SWITCH_SETTLING_MILLIS = 8 * 60_000;
  private static final long GAP_SETTLING_MILLIS = 20 * 60_000;

  /** After a switch or a gap, a series has to stray by this many of its deviations. */
  private static final double UNSETTLED_DOUBT = 3;

  /** A series that may be a load has to stray by this share of its deviation. */
  private static final double UNKNOWN_DOUBT = 0.25;

  /** A prediction from beyond the learned range is trusted to within this share of its reach. */
  private static final double EXTRAPOLATION_DOUBT = 0.5;

  private static final double LOAD_MOVE = 0.15;
  private static final double NOISE = 0.1;

  private final ContextSeries[] members;
  private final Signal[] signals;
  private final Residual[] residuals;
  private final double[] origins;
  private final Lessons lessons;
  private final int ownFeatures;
  private long unsettledUntil = SampleBatch.EARLIEST;
  private long observedAt = SampleBatch.EARLIEST;
  private @Nullable Regression regression;
  private @Nullable Group group;

  Relation(List<ContextSeries> targets, List<ContextSeries> drivers, long now) {
    this(
        Stream.concat(targets.stream(), drivers.stream()).toList(),
        Stream.generate(Residual::new).limit(targets.size()).toList(),
        targets.stream().mapToDouble(target -> target.signal().slow()).toArray(),
        new Lessons(firstFeature(targets.size() + drivers.size(), targets.size()), now));
    group = origins.length < Group.MIN_SERIES ? null : new Group(origins);
  }

  private Relation(
      List<ContextSeries> members, List<Residual> residuals, double[] origins, Lessons lessons) {
    this.members = members.toArray(ContextSeries[]::new);
    this.signals = members.stream().map(ContextSeries::signal).toArray(Signal[]::new);
    this.residuals = residuals.toArray(Residual[]::new);
    this.origins = origins;
    this.lessons = lessons;
    ownFeatures = ownFeatures(origins.length);
  }

  private static int ownFeatures(int targets) {
    return targets > WIDE ? SLOW : MAX_OWN_FEATURES;
  }

  Lessons lessons() {
    return lessons;
  }

  boolean fitted() {
    return regression != null;
  }

  boolean anyBroken() {
    return Arrays.stream(residuals).anyMatch(Residual::open);
  }

  /**
   * Judges the targets that have had a sample since the last call, then learns from it if all was
   * well.
   *
   * @param heard whether the verdicts go to the series; an understudy only learns
   * @param troubled whether something else is known to be wrong with the component
   */
  boolean observe(long time, boolean heard, boolean troubled, Workspace work) {
    work.fetched += lessons.fetch() + (regression == null ? 0 : regression.fetch());
    for (int target = 0; target < residuals.length; target++) {
      work.fetched +=
          residuals[target].fetch() + signals[target].fetch() + members[target].generation();
    }
    boolean stale = false;
    boolean spiked = false;
    boolean waiting = false;
    for (int member = 0; member < signals.length; member++) {
      Signal signal = signals[member];
      int first = firstFeature(member);
      work.row[first] = signal.valueAt(time);

      work.row[first + 1] = signal.fast();
      if (ownFeatures > SLOW) {
        work.row[first + SLOW] = signal.slow();
      }
      unsettledUntil = Math.max(unsettledUntil, signal.resumedAt() + GAP_SETTLING_MILLIS);
      if (member >= origins.length && members[member].justSwitched()) {
        unsettledUntil = Math.max(unsettledUntil, signal.time() + SWITCH_SETTLING_MILLIS);
      }
      if (member < origins.length && ownFeatures > SQUARE) {
        double offset = work.row[first] - origins[member];
        work.row[first + SQUARE] = offset * offset;
      }
      spiked |= signal.afterSpike() && !signal.frequent();
      if (signal.staleAt(time)) {
        stale = true;
        // A series that reports only its changes is often silent for long, and its value holds.
        long silence = time - signal.time();
        waiting |= silence < 30 * signal.cadenceMillis() || silence > signal.longestGapMillis();
      }
    }
    if (!spiked && onNewGround()) {
      lessons.doubtFrom(time);
    }
    boolean broken = regression != null && judge(regression, time, stale, heard, work);
    if (lessons.take(time, work.row, !waiting && !troubled && !broken, spiked, work.excess)) {
      regression =
          Regression.fit(
              lessons.covariance(),
              origins.length,
              target -> !members[target].load(),
              ownFeatures,
              noise());
    }
    if (group != null) {
      judgeTogether(group, time, heard, work);
    }
    observedAt = time;
    return broken;
  }

  private void judgeTogether(Group together, long time, boolean heard, Workspace work) {
    together.observe(time, signals, work);
    if (heard && work.verdict.phase == Phase.OPENED) {
      List<Integer> responsible = together.responsible(work);
      together.describe(responsible.getFirst(), work.verdict);
      members[0].judgedAsGroup(
          work.verdict, responsible.stream().map(place -> members[place]).toList());
    } else if (heard) {
      members[0].judgedAsGroup(work.verdict, List.of());
    }
  }

  boolean hasGroup() {
    return group != null;
  }

  void retire() {
    Arrays.stream(members, 0, residuals.length).forEach(ContextSeries::leftContext);
  }

  /**
   * Whether a driver is far from all that has been learned: the first job in an idle hall is no
   * fault.
   */
  private boolean onNewGround() {
    for (int member = 0; member < signals.length; member++) {
      if ((member >= origins.length || members[member].load())
          && lessons.farOutside(firstFeature(member), signals[member])) {
        return true;
      }
    }
    return false;
  }

  boolean loadMoved() {
    for (int member = 0; member < signals.length; member++) {
      Signal signal = signals[member];
      if (members[member].load()
          && Math.abs(signal.steady() - signal.slow())
              > LOAD_MOVE * lessons.width(firstFeature(member))) {
        return true;
      }
    }
    return false;
  }

  /** For each feature, the least change that means anything. */
  private double[] noise() {
    double[] noise = new double[firstFeature(signals.length)];
    for (int member = 0; member < signals.length; member++) {
      int first = firstFeature(member);
      double least = NOISE * signals[member].smallestChange();
      Arrays.fill(noise, first, firstFeature(member + 1), least);
      if (member < origins.length && ownFeatures > SQUARE) {
        noise[first + SQUARE] = least * (least + 2 * lessons.covariance().deviation(first));
      }
    }
    return noise;
  }

  private boolean judge(Regression model, long time, boolean stale, boolean heard, Workspace work) {
    Basis basis = lessons.basisAt(time);
    model.standardize(work.row, work.standardized);
    boolean extrapolating = lessons.beyondRange(work.row, model, work.excess);
    boolean broken = false;
    for (int target = 0; target < residuals.length; target++) {
      if (signals[target].time() > observedAt
          && model.predicts(target)
          && !members[target].load()) {
        double doubt =
            extrapolating ? EXTRAPOLATION_DOUBT * Math.abs(model.effect(target, work.excess)) : 0;
        doubt += stale ? staleDoubt(model, target, time) : 0;
        double share =
            time < unsettledUntil ? UNSETTLED_DOUBT : members[target].unknown() ? UNKNOWN_DOUBT : 0;
        doubt += share == 0 ? 0 : share / model.perDeviation(firstFeature(target));
        residuals[target].judge(
            signals[target],
            observedAt,
            model.predict(target, work.standardized),
            doubt,
            basis == Basis.CONTEXT,
            work.verdict);
        if (residuals[target].open()) {
          lessons.keepInSight(firstFeature(target), signals[target].value(), work.verdict);
        }
        if (work.verdict.phase == Phase.ADOPTED) {
          adopt(target);
        }
        if (heard) {
          members[target].judgedInContext(work.verdict, basis);
        }
      }
      broken |= residuals[target].broken();
    }
    return broken;
  }

  void acceptAsNormal() {
    IntStream.range(0, residuals.length)
        .filter(target -> residuals[target].open())
        .forEach(this::adopt);
  }

  private void adopt(int target) {
    residuals[target] = new Residual();
    lessons.startOver(signals[target].time());
  }

  List<ContextSeries> driversOf(ContextSeries series) {
    int target = List.of(members).indexOf(series);
    Regression model = regression;
    if (model == null || target < 0 || target >= residuals.length || !model.predicts(target)) {
      return List.of();
    }
    ToDoubleFunction<Integer> weight =
        member ->
            Math.abs(
                IntStream.range(
                        firstFeature(member),
                        Math.min(firstFeature(member) + SQUARE, firstFeature(member + 1)))
                    .mapToDouble(feature -> model.weight(target, feature))
                    .sum());
    // Weights are for one deviation of a driver, so they compare with one of the target.
    double worthNaming = 0.1 * lessons.covariance().deviation(firstFeature(target));
    return IntStream.range(0, members.length)
        .boxed()
        .filter(member -> weight.applyAsDouble(member) > worthNaming)
        .sorted(Comparator.comparingDouble(weight).reversed())
        .limit(3)
        .map(member -> members[member])
        .toList();
  }

  /** A driver that has gone quiet may have moved by a couple of its usual deviations. */
  private double staleDoubt(Regression model, int target, long time) {
    double doubt = 0;
    for (int member = 0; member < signals.length; member++) {
      if (signals[member].staleAt(time)) {
        for (int feature = firstFeature(member); feature < firstFeature(member + 1); feature++) {
          doubt += 2 * Math.abs(model.weight(target, feature));
        }
      }
    }
    return doubt;
  }

  private int firstFeature(int member) {
    return firstFeature(member, origins.length);
  }

  private static int firstFeature(int member, int targets) {
    return targets > WIDE ? SLOW * member : DRIVER_FEATURES * member + Math.min(member, targets);
  }

  void write(BinaryWriter out) {
    out.putList(List.of(members), (member, to) -> to.putInt(member.slot()));
    out.putList(List.of(residuals), Residual::write);
    out.putDoubles(origins);
    lessons.write(out);
    out.putNullable(regression, Regression::write);
    out.putNullable(group, Group::write);
    out.putLong(unsettledUntil);
    out.putLong(observedAt);
  }

  static Relation read(BinaryReader in, IntFunction<ContextSeries> bySlot) {
    Relation relation =
        new Relation(
            in.getList(from -> bySlot.apply(from.getInt())),
            in.getList(Residual::read),
            in.getDoubles(),
            Lessons.read(in));
    relation.regression = in.getNullable(Regression::read);
    relation.group = in.getNullable(Group::read);
    relation.unsettledUntil = in.getLong();
    relation.observedAt = in.getLong();
    return relation;
  }
}
