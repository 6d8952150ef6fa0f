package io.foreshock.ingest.gateway;

import io.foreshock.core.Topics;
import io.foreshock.core.codec.BinaryWriter;
import io.foreshock.core.series.SampleBatch;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Future;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringSerializer;

/** Writes sample batches to Kafka. Keyed by site, so that the job sees each site's in one order. */
public final class TelemetryTopic implements AutoCloseable {
  private final Producer<String, byte[]> producer;
  private final Topics topics;

  public TelemetryTopic(Map<String, String> kafka, Topics topics) {
    this(producer(kafka), topics);
  }

  TelemetryTopic(Producer<String, byte[]> producer, Topics topics) {
    this.producer = producer;
    this.topics = topics;
  }

  static Producer<String, byte[]> producer(Map<String, String> kafka) {
    Map<String, Object> config = new HashMap<>();
    // Writes that come while the broker syncs one request go together in the next.
    config.put(ProducerConfig.LINGER_MS_CONFIG, 0);
    config.put(ProducerConfig.MAX_IN_FLIGHT_REQUESTS_PER_CONNECTION, 1);
    config.put(ProducerConfig.BATCH_SIZE_CONFIG, 512 << 10);
    // Give up well before a collector does, so that it hears a 503 and keeps its samples.
    config.put(ProducerConfig.MAX_BLOCK_MS_CONFIG, 5000);
    config.put(ProducerConfig.REQUEST_TIMEOUT_MS_CONFIG, 10_000);
    config.put(ProducerConfig.DELIVERY_TIMEOUT_MS_CONFIG, 15_000);
    config.putAll(kafka);
    return new KafkaProducer<>(config, new StringSerializer(), new ByteArraySerializer());
  }

  /** Completes when the brokers have the batch. */
  public Future<?> send(SampleBatch batch) {
    return producer.send(
        new ProducerRecord<>(topics.telemetry(), batch.site(), BinaryWriter.bytesOf(batch::write)));
  }

  @Override
  public void close() {
    producer.close(Duration.ofSeconds(5));
  }
}
