package io.foreshock.core.order;

import io.foreshock.core.codec.BinaryReader;
import io.foreshock.core.codec.BinaryWriter;
import io.foreshock.core.series.Series;
import java.util.List;

/**
 * A series' place in a shard.
 *
 * @param mirror whether it is scored elsewhere, and is here only as context for its dependents
 * @param upstream the components that its own depends on
 */
public record ShardMember(int slot, Series series, boolean mirror, List<String> upstream) {
  /** A model takes only a few drivers, so only a component's first series serve as context. */
  public static final int MAX_MIRRORED_SERIES = 32;

  /** Its component keeps the upstream, so a series need not. */
  public ShardMember withoutUpstream() {
    return new ShardMember(slot, series, mirror, List.of());
  }

  public void write(BinaryWriter out) {
    out.putInt(slot);
    series.write(out);
    out.putBoolean(mirror);
    out.putList(upstream, (name, to) -> to.putString(name));
  }

  public static ShardMember read(BinaryReader in) {
    return new ShardMember(
        in.getInt(),
        Series.read(in),
        in.getBoolean(),
        List.copyOf(in.getList(BinaryReader::getString)));
  }
}
