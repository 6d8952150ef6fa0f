package io.foreshock.core.finding;

import io.foreshock.core.codec.BinaryReader;
import io.foreshock.core.codec.BinaryWriter;
import io.foreshock.core.series.SampleCounts;
import java.util.List;

/**
 * The job's output: a site's report for one release, and the alerts decided on it.
 *
 * @param totals over the site's whole life
 */
public record SiteResult(Report report, List<Alert> alerts, SampleCounts totals) {
  private static final int VERSION = 1;

  public String site() {
    return report.release().site();
  }

  /** Symptoms are most of a report, and only a trial, which correlates them again, needs them. */
  public SiteResult withoutSymptoms() {
    return new SiteResult(report.withoutSymptoms(), alerts, totals);
  }

  public void write(BinaryWriter out) {
    out.putVersion(VERSION);
    report.write(out);
    out.putList(alerts, (alert, to) -> to.putJson(alert));
    totals.write(out);
  }

  public static SiteResult read(BinaryReader in) {
    in.expectVersion("the site result", VERSION);
    return new SiteResult(
        Report.read(in), in.getList(from -> from.getJson(Alert.class)), SampleCounts.read(in));
  }
}
