package io.foreshock.rootcause.incident;

import io.foreshock.core.Stage;
import io.foreshock.core.codec.BinaryReader;
import io.foreshock.core.codec.BinaryWriter;
import io.foreshock.core.control.Command;
import io.foreshock.core.control.Directives;
import io.foreshock.core.finding.Alert;
import io.foreshock.core.finding.Report;
import io.foreshock.core.finding.RuleTrip;
import io.foreshock.core.finding.SiteResult;
import io.foreshock.core.finding.Symptom;
import io.foreshock.core.order.SiteNews;
import io.foreshock.core.series.SampleCounts;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One site's last stage. It waits for every shard's report on a release and then takes the findings
 * time by time, so that neither parallelism nor batch boundaries change an alert.
 */
public final class Correlator implements Stage<Report, SiteResult> {
  private static final int VERSION = 1;

  private final NavigableMap<Long, List<Report>> waiting = new TreeMap<>();
  private Incidents incidents = new Incidents();
  private Directives directives = Directives.NONE;
  private SampleCounts totals = SampleCounts.ZERO;
  private boolean finished;

  /** Goes on with the open incidents of a saved run, under this run's description of the site. */
  public void adopt(Correlator saved, @Nullable SiteNews news) {
    incidents = saved.incidents;
    if (news != null) {
      incidents.learn(news);
    }
  }

  @Override
  public void accept(Report report, Consumer<SiteResult> output) {
    hold(report);
    while (!waiting.isEmpty() && complete(waiting.firstEntry().getValue())) {
      Report whole = Report.merge(waiting.pollFirstEntry().getValue());
      totals = totals.plus(whole.counts());
      finished = whole.release().last();
      output.accept(new SiteResult(whole, correlate(whole), totals));
    }
  }

  private void hold(Report report) {
    waiting.computeIfAbsent(report.release().number(), _ -> new ArrayList<>()).add(report);
  }

  private static boolean complete(List<Report> reports) {
    return reports.size() == reports.getFirst().release().shards();
  }

  private List<Alert> correlate(Report report) {
    if (report.news() != null) {
      incidents.learn(report.news());
    }
    Deque<Symptom> symptoms = new ArrayDeque<>(report.findings().symptoms());
    Deque<RuleTrip> trips = new ArrayDeque<>(report.findings().trips());
    List<Alert> alerts = new ArrayList<>();
    String site = report.release().site();
    obey(site, report.release().command(), alerts);
    for (int i = 0; i < report.scores().size(); i++) {
      Instant time = Instant.ofEpochMilli(report.scores().times().getLong(i));
      incidents.advance(
          site,
          directives,
          time,
          upTo(time, symptoms, Symptom::at),
          upTo(time, trips, RuleTrip::at),
          alerts::add);
    }
    // Ended by a command or a change of rules, with no sample of their own.
    if (!symptoms.isEmpty()) {
      incidents.advance(
          site, directives, symptoms.getLast().at(), List.copyOf(symptoms), List.of(), alerts::add);
    }
    return alerts;
  }

  private void obey(String site, @Nullable Command command, List<Alert> alerts) {
    switch (command) {
      case Command.Direct direct -> {
        directives = direct.directives();
        incidents.reconsider(site, directives, alerts::add);
      }
      case Command.Save save when save.version() != null -> incidents.nameModels(save.version());
      case Command.Load load when load.version() != null -> incidents.nameModels(load.version());
      case null, default -> {}
    }
  }

  private static <T> List<T> upTo(Instant time, Deque<T> sorted, Function<T, Instant> timeOf) {
    List<T> due = new ArrayList<>();
    while (!sorted.isEmpty() && !timeOf.apply(sorted.element()).isAfter(time)) {
      due.add(sorted.remove());
    }
    return due;
  }

  @Override
  public boolean finished() {
    return finished;
  }

  @Override
  public void write(BinaryWriter out) {
    out.putVersion(VERSION);
    incidents.write(out);
    out.putList(waiting.values().stream().flatMap(List::stream).toList(), Report::write);
    totals.write(out);
    out.putJson(directives);
  }

  public static Correlator read(BinaryReader in) {
    in.expectVersion("the correlator's state", VERSION);
    Correlator correlator = new Correlator();
    correlator.incidents = Incidents.read(in);
    in.getList(Report::read).forEach(correlator::hold);
    correlator.totals = SampleCounts.read(in);
    correlator.directives = in.getJson(Directives.class);
    return correlator;
  }
}
