package io.foreshock.core.finding;

import io.foreshock.core.codec.BinaryReader;
import io.foreshock.core.codec.BinaryWriter;
import io.foreshock.core.control.Reply;
import io.foreshock.core.order.Release;
import io.foreshock.core.order.SiteNews;
import io.foreshock.core.series.SampleCounts;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What came of one release: in one shard, or in all of a site's shards together. */
public record Report(
    Release release,
    @Nullable SiteNews news,
    Findings findings,
    ScoreTrack scores,
    SampleCounts counts,
    @Nullable Reply reply) {
  private static final int VERSION = 2;

  /** Joins the shards' reports in an order that does not depend on which arrived first. */
  public static Report merge(List<Report> shards) {
    Findings all = Findings.collector();
    SampleCounts counts = SampleCounts.ZERO;
    SiteNews news = null;
    for (Report shard : shards) {
      news = shard.news == null ? news : shard.news;
      all.addAll(shard.findings);
      counts = counts.plus(shard.counts);
    }
    all.anomalies()
        .sort(
            Comparator.comparing(Anomaly::reportedAt)
                .thenComparing(Anomaly::component)
                .thenComparing(one -> one.series().getFirst()));
    // A metric that ends everywhere is one notice, however many shards noticed.
    Set<List<Object>> stops = new HashSet<>();
    all.anomalies()
        .removeIf(one ->
            one.kind() == AnomalyKind.STOPPED
                && !stops.add(Arrays.asList(one.component(), one.detectedAt(), one.end())));
    all.symptoms().sort(Comparator.comparing(Symptom::at).thenComparing(Symptom::series));
    all.trips().sort(Comparator.comparing(RuleTrip::at).thenComparing(RuleTrip::series));
    all.notes().sort(Comparator.comparing(QualityNote::at).thenComparing(QualityNote::series));
    ScoreTrack scores = ScoreTrack.highestOf(shards.stream().map(Report::scores).toList());
    Reply reply =
        shards.stream()
            .map(Report::reply)
            .filter(Objects::nonNull)
            .reduce(Reply::plus)
            .orElse(null);
    return new Report(shards.getFirst().release, news, all, scores, counts, reply);
  }

  Report withoutSymptoms() {
    return new Report(
        release,
        news,
        new Findings(
            findings.anomalies(), List.of(), findings.trips(), findings.notes(), findings.tracks()),
        scores,
        counts,
        reply);
  }

  public void write(BinaryWriter out) {
    out.putVersion(VERSION);
    release.write(out);
    out.putNullableJson(news);
    findings.write(out);
    scores.write(out);
    counts.write(out);
    out.putNullableJson(reply);
  }

  public static Report read(BinaryReader in) {
    in.expectVersion("the report", VERSION);
    return new Report(
        Release.read(in),
        in.getNullableJson(SiteNews.class),
        Findings.read(in),
        ScoreTrack.read(in),
        SampleCounts.read(in),
        in.getNullableJson(Reply.class));
  }
}
