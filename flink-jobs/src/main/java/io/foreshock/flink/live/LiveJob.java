package io.foreshock.flink.live;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.foreshock.core.Topics;
import io.foreshock.core.codec.BinaryReader;
import io.foreshock.core.codec.Json;
import io.foreshock.core.energy.EnergySettings;
import io.foreshock.core.finding.Alert;
import io.foreshock.core.finding.SiteResult;
import io.foreshock.core.site.SiteDirectory;
import io.foreshock.flink.graph.Envelope;
import io.foreshock.flink.graph.JobGraph;
import java.time.Duration;
import java.util.Map;
import java.util.Properties;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.functions.FlatMapFunction;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.configuration.CheckpointingOptions;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.ExternalizedCheckpointRetention;
import org.apache.flink.configuration.StateBackendOptions;
import org.apache.flink.configuration.StateRecoveryOptions;
import org.apache.flink.connector.base.DeliveryGuarantee;
import org.apache.flink.connector.kafka.sink.KafkaRecordSerializationSchema;
import org.apache.flink.connector.kafka.sink.KafkaSink;
import org.apache.flink.connector.kafka.source.KafkaSource;
import org.apache.flink.connector.kafka.source.enumerator.initializer.OffsetsInitializer;
import org.apache.flink.state.rocksdb.RocksDBOptions;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.util.Collector;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.jspecify.annotations.Nullable;

/**
 * The job from the telemetry topic to the alerts and results topics. Alerts are written at least
 * once, for a transaction would hide them until the next checkpoint.
 *
 * @param kafka client properties, {@code bootstrap.servers} among them
 * @param energy null if no meters are named
 */
public record LiveJob(
    Map<String, String> kafka,
    Topics topics,
    SiteDirectory sites,
    @Nullable EnergySettings energy,
    Duration checkpointInterval) {

  /** Hands the job to the Flink cluster that started this program. */
  public void submit() throws Exception {
    StreamExecutionEnvironment environment =
        StreamExecutionEnvironment.getExecutionEnvironment(configuration());
    wire(environment);
    environment.execute();
  }

  public Configuration configuration() {
    return JobGraph.configuration()
        .set(StateBackendOptions.STATE_BACKEND, "rocksdb")
        .set(CheckpointingOptions.INCREMENTAL_CHECKPOINTS, true)
        .set(CheckpointingOptions.CHECKPOINTING_INTERVAL, checkpointInterval)
        .set(CheckpointingOptions.MIN_PAUSE_BETWEEN_CHECKPOINTS, checkpointInterval.dividedBy(2))
        .set(
            CheckpointingOptions.EXTERNALIZED_CHECKPOINT_RETENTION,
            ExternalizedCheckpointRetention.RETAIN_ON_CANCELLATION)
        .set(CheckpointingOptions.TOLERABLE_FAILURE_NUMBER, 10)
        // The energy account goes when its meters are taken out of the configuration.
        .set(StateRecoveryOptions.SAVEPOINT_IGNORE_UNCLAIMED_STATE, energy == null)
        .set(RocksDBOptions.OPTIONS_FACTORY, WriteMostlyOptions.class.getName());
  }

  public void wire(StreamExecutionEnvironment environment) {
    KafkaSource<Tuple2<String, byte[]>> telemetry =
        KafkaSource.<Tuple2<String, byte[]>>builder()
            .setProperties(properties())
            .setTopics(topics.telemetry())
            .setGroupId(topics.prefix() + ".job")
            .setStartingOffsets(OffsetsInitializer.earliest())
            .setDeserializer(new TelemetryRecords())
            .build();
    DataStream<Tuple2<String, byte[]>> batches =
        environment
            .fromSource(telemetry, WatermarkStrategy.noWatermarks(), "telemetry")
            .uid("telemetry");
    if (energy != null) {
      JobGraph.wireEnergy(batches, energy, sites).sinkTo(sink(topics.energy())).uid("energy");
    }
    DataStream<Tuple2<String, byte[]>> results =
        JobGraph.wire(batches, sites, /* keepSymptoms= */ false);
    results
        .flatMap(new AlertsOf(), Envelope.TYPE)
        .uid("alerts-of-results")
        .sinkTo(sink(topics.alerts()))
        .uid("alerts");
    results
        .flatMap(new ResultRecords(), Envelope.TYPE)
        .uid("parts-of-results")
        .sinkTo(sink(topics.results()))
        .uid("results");
  }

  private KafkaSink<Tuple2<String, byte[]>> sink(String topic) {
    KafkaRecordSerializationSchema<Tuple2<String, byte[]>> records =
        (envelope, context, time) ->
            new ProducerRecord<>(topic, envelope.f0.getBytes(UTF_8), envelope.f1);
    return KafkaSink.<Tuple2<String, byte[]>>builder()
        .setKafkaProducerConfig(properties())
        .setDeliveryGuarantee(DeliveryGuarantee.AT_LEAST_ONCE)
        .setRecordSerializer(records)
        .build();
  }

  private Properties properties() {
    Properties properties = new Properties();
    // A release's results then share one request, and one wait for the broker's disk.
    properties.put(ProducerConfig.LINGER_MS_CONFIG, "10");
    properties.put(ProducerConfig.BATCH_SIZE_CONFIG, String.valueOf(256 << 10));
    properties.putAll(kafka);
    return properties;
  }

  private record AlertsOf()
      implements FlatMapFunction<Tuple2<String, byte[]>, Tuple2<String, byte[]>> {
    @Override
    public void flatMap(Tuple2<String, byte[]> result, Collector<Tuple2<String, byte[]>> out) {
      for (Alert alert : SiteResult.read(new BinaryReader(result.f1)).alerts()) {
        out.collect(Tuple2.of(alert.site(), Json.bytes(alert)));
      }
    }
  }
}
