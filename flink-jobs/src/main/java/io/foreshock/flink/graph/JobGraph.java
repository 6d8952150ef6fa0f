package io.foreshock.flink.graph;

import io.foreshock.core.Stage;
import io.foreshock.core.energy.EnergySettings;
import io.foreshock.core.site.SiteDirectory;
import java.time.Duration;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.ExecutionOptions;
import org.apache.flink.configuration.PipelineOptions;
import org.apache.flink.streaming.api.datastream.DataStream;

/** Order, score, correlate. The source and the sink are the caller's. */
public final class JobGraph {
  /** Key groups are fixed for good, for state can only be restored under the same number. */
  public static final int MAX_PARALLELISM = 720;

  private JobGraph() {}

  public static Configuration configuration() {
    return new Configuration()
        .set(PipelineOptions.NAME, "foreshock")
        .set(PipelineOptions.GENERIC_TYPES, false)
        .set(PipelineOptions.AUTO_GENERATE_UIDS, false)
        .set(PipelineOptions.OBJECT_REUSE, true)
        .set(PipelineOptions.MAX_PARALLELISM, MAX_PARALLELISM)
        .set(ExecutionOptions.BUFFER_TIMEOUT, Duration.ofMillis(20));
  }

  /** From sample batches to site results, both keyed by site. */
  public static DataStream<Tuple2<String, byte[]>> wire(
      DataStream<Tuple2<String, byte[]>> batches, SiteDirectory sites, boolean keepSymptoms) {
    var ordered = through(batches, "order", new Ordering(sites));
    var scored = through(ordered, "score", new Scoring());
    return through(scored, "correlate", new Correlating(keepSymptoms));
  }

  /** From sample batches to energy updates as JSON. */
  public static DataStream<Tuple2<String, byte[]>> wireEnergy(
      DataStream<Tuple2<String, byte[]>> batches, EnergySettings settings, SiteDirectory sites) {
    return through(batches, "account", new Accounting(settings, sites));
  }

  private static <I, O, S extends Stage<I, O>> DataStream<Tuple2<String, byte[]>> through(
      DataStream<Tuple2<String, byte[]>> input, String uid, StageKind<I, O, S> kind) {
    return input
        .keyBy(envelope -> envelope.f0, Types.STRING)
        .transform(uid, Envelope.TYPE, new StageOperator<>(kind))
        .uid(uid);
  }
}
