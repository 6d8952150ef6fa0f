package io.foreshock.core.series;

import io.foreshock.core.codec.BinaryReader;
import io.foreshock.core.codec.BinaryWriter;
import java.nio.charset.StandardCharsets;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One measured quantity of one component. {@link SeriesNames} builds these from what users write.
 *
 * @param name unique within a site, and shown to people
 * @param metric the name without component and labels; equal across siblings
 * @param site the value of the {@code site} label, if there was one
 * @param declared the kind, as far as the source states it
 */
public record Series(
    String name, String component, String metric, @Nullable String site, SeriesKind declared) {

  /** Derived from the name alone, so that gateways agree on it without talking to each other. */
  public long id() {
    UUID digest = UUID.nameUUIDFromBytes(name.getBytes(StandardCharsets.UTF_8));
    return digest.getMostSignificantBits() ^ digest.getLeastSignificantBits();
  }

  public Series declaredAs(SeriesKind kind) {
    return new Series(name, component, metric, site, kind);
  }

  /** Leaves out the site, which whatever holds the series already knows. */
  public void write(BinaryWriter out) {
    out.putString(name);
    out.putString(component);
    out.putString(metric);
    out.putEnum(declared);
  }

  public static Series read(BinaryReader in) {
    // Components and metrics repeat, and a stage keeps a million series.
    return new Series(
        in.getString(),
        in.getString().intern(),
        in.getString().intern(),
        null,
        in.getEnum(SeriesKind.class));
  }
}
