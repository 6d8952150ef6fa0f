package io.foreshock.core.order;

import io.foreshock.core.codec.BinaryReader;
import io.foreshock.core.codec.BinaryWriter;
import io.foreshock.core.control.Directives;
import io.foreshock.core.series.SampleCounts;
import io.foreshock.core.series.Samples;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One shard's share of a release: samples by slot, in order of arrival.
 *
 * @param settings given in a shard's first batch and when they change
 * @param news for the correlator, by way of the first shard
 * @param directives given when they, or the shard's members, change
 * @param members the series that are new to the shard, or described anew
 * @param counts the samples found late or refused on the way here
 */
public record ShardBatch(
    Release release,
    int shard,
    @Nullable ShardSettings settings,
    @Nullable SiteNews news,
    @Nullable Directives directives,
    List<ShardMember> members,
    Samples samples,
    SampleCounts counts) {

  private static final int VERSION = 2;

  public String key() {
    return release.site() + '#' + shard;
  }

  public void write(BinaryWriter out) {
    out.putVersion(VERSION);
    release.write(out);
    out.putInt(shard);
    out.putNullableJson(settings);
    out.putNullableJson(news);
    out.putNullableJson(directives);
    out.putList(members, ShardMember::write);
    samples.writeBySlot(out);
    counts.write(out);
  }

  public static ShardBatch read(BinaryReader in) {
    in.expectVersion("the shard batch", VERSION);
    return new ShardBatch(
        Release.read(in),
        in.getInt(),
        in.getNullableJson(ShardSettings.class),
        in.getNullableJson(SiteNews.class),
        in.getNullableJson(Directives.class),
        in.getList(ShardMember::read),
        Samples.readBySlot(in),
        SampleCounts.read(in));
  }
}
