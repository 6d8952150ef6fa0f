package io.foreshock.flink.local;

import static java.util.Objects.requireNonNull;

import io.foreshock.core.BadInputException;
import io.foreshock.core.codec.BinaryReader;
import io.foreshock.core.finding.SiteResult;
import io.foreshock.core.series.SampleBatch;
import io.foreshock.core.site.SiteDirectory;
import io.foreshock.flink.graph.Envelope;
import io.foreshock.flink.graph.JobGraph;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.apache.flink.api.common.functions.FlatMapFunction;
import org.apache.flink.api.connector.sink2.Sink;
import org.apache.flink.api.connector.sink2.SinkWriter;
import org.apache.flink.api.connector.sink2.WriterInitContext;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.RestartStrategyOptions;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.util.Collector;

/** The job over batches that this process reads, with no broker and no checkpoints. */
public final class ReplayJob {
  /** Flink copies its functions, so they find the caller's objects here. */
  private static final Map<UUID, ReplayJob> RUNNING = new ConcurrentHashMap<>();

  private final Consumer<Consumer<SampleBatch>> feed;
  private final Consumer<SiteResult> results;
  private final AtomicReference<RuntimeException> callersFailure = new AtomicReference<>();

  /**
   * @param feed gives every batch, ending each site with {@link SampleBatch#END}; runs on Flink's
   *     thread
   * @param results called on one thread, in order for each site
   */
  public ReplayJob(Consumer<Consumer<SampleBatch>> feed, Consumer<SiteResult> results) {
    this.feed = feed;
    this.results = results;
  }

  /**
   * Returns when all results have been taken. What the feed or the results throw is thrown as it
   * is.
   */
  public void run(SiteDirectory sites, int parallelism) {
    UUID id = UUID.randomUUID();
    RUNNING.put(id, this);
    Configuration config =
        JobGraph.configuration().set(RestartStrategyOptions.RESTART_STRATEGY, "none");
    try (LocalCluster cluster =
        LocalCluster.run(config, parallelism, environment -> wire(environment, id, sites))) {
      cluster.end().join();
    } catch (CompletionException e) {
      RuntimeException own = callersFailure.get();
      throw own == null ? e : own;
    } finally {
      RUNNING.remove(id);
    }
  }

  private static void wire(StreamExecutionEnvironment environment, UUID id, SiteDirectory sites) {
    // One element sets the feed going.
    var start = environment.fromSequence(0, 0).uid("start").setParallelism(1);
    var batches = start.flatMap(new Feed(id), Envelope.TYPE).uid("history").setParallelism(1);
    JobGraph.wire(batches, sites, /* keepSymptoms= */ true)
        .sinkTo(new Results(id))
        .uid("results")
        .setParallelism(1);
  }

  private static void call(UUID id, Consumer<ReplayJob> action) {
    ReplayJob job = requireNonNull(RUNNING.get(id));
    try {
      action.accept(job);
    } catch (BadInputException | UncheckedIOException e) {
      job.callersFailure.compareAndSet(null, e);
      throw e;
    }
  }

  private record Feed(UUID id) implements FlatMapFunction<Long, Tuple2<String, byte[]>> {
    @Override
    public void flatMap(Long start, Collector<Tuple2<String, byte[]>> out) {
      call(
          id,
          job -> job.feed.accept(batch -> out.collect(Envelope.of(batch.site(), batch::write))));
    }
  }

  private record Results(UUID id)
      implements Sink<Tuple2<String, byte[]>>, SinkWriter<Tuple2<String, byte[]>> {
    @Override
    public SinkWriter<Tuple2<String, byte[]>> createWriter(WriterInitContext context) {
      return this;
    }

    @Override
    public void write(Tuple2<String, byte[]> envelope, Context context) {
      call(id, job -> job.results.accept(SiteResult.read(new BinaryReader(envelope.f1))));
    }

    @Override
    public void flush(boolean endOfInput) {}

    @Override
    public void close() {}
  }
}
