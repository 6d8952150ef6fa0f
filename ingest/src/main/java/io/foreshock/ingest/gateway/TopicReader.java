package io.foreshock.ingest.gateway;

import io.foreshock.core.Topics;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.errors.InterruptException;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Copies one of the site's topics into ours, until it is interrupted. Offsets are committed only
 * once our topic has the samples; after any failure it starts again from the last commit.
 */
final class TopicReader implements Runnable {
  private static final Logger LOG = LoggerFactory.getLogger(TopicReader.class);
  private static final int FETCH_BYTES = 8 << 20;
  private static final Duration PAUSE = Duration.ofSeconds(1);
  private static final Duration PATIENCE = Duration.ofSeconds(10);

  private final Map<String, Object> config = new HashMap<>();
  private final SourceTopic source;
  private final TimeUnit precision;
  private final Intake intake;
  private volatile @Nullable String error;

  TopicReader(Map<String, String> kafka, Topics topics, SourceTopic source, Intake intake) {
    this.source = source;
    this.intake = intake;
    precision =
        Objects.requireNonNull(
            Precisions.named(Objects.requireNonNullElse(source.precision(), "ns")));
    config.put(ConsumerConfig.AUTO_OFFSET_RESET_CONFIG, "earliest");
    config.put(ConsumerConfig.MAX_POLL_RECORDS_CONFIG, 10_000); // Telegraf sends a record a line
    // Each poll costs two waits for the broker's disk.
    config.put(ConsumerConfig.FETCH_MAX_BYTES_CONFIG, FETCH_BYTES);
    config.put(ConsumerConfig.MAX_PARTITION_FETCH_BYTES_CONFIG, FETCH_BYTES);
    config.put(ConsumerConfig.SESSION_TIMEOUT_MS_CONFIG, 10_000); // the pause after a crash
    config.putAll(kafka);
    config.put(ConsumerConfig.GROUP_ID_CONFIG, topics.prefix() + ".gateway." + source.name());
    config.put(ConsumerConfig.ENABLE_AUTO_COMMIT_CONFIG, false);
    config.put(ConsumerConfig.ALLOW_AUTO_CREATE_TOPICS_CONFIG, false);
  }

  /** Why the topic is not being read; null if it is. */
  @Nullable String error() {
    return error;
  }

  @Override
  public void run() {
    try {
      while (true) {
        try {
          read();
        } catch (InterruptException closing) {
          return;
        } catch (RuntimeException e) {
          String problem = String.valueOf(e.getMessage());
          if (!problem.equals(error)) {
            LOG.warn("Topic {} cannot be read; trying again", source.name(), e);
          }
          error = problem;
          Thread.sleep(PAUSE.toMillis());
        }
      }
    } catch (InterruptedException closing) {
      Thread.currentThread().interrupt();
    }
  }

  private void read() throws InterruptedException {
    Consumer<byte[], byte[]> consumer =
        new KafkaConsumer<>(config, new ByteArrayDeserializer(), new ByteArrayDeserializer());
    try {
      consumer.subscribe(List.of(source.name()));
      while (true) {
        ConsumerRecords<byte[], byte[]> records = consumer.poll(PAUSE);
        if (records.isEmpty()) {
          boolean missing = consumer.partitionsFor(source.name(), PATIENCE).isEmpty();
          error = missing ? "There is no such topic. Check its name." : null;
        } else {
          intake.write(payloads(records));
          consumer.commitSync(PATIENCE);
          error = null;
        }
      }
    } finally {
      // An interrupted consumer would not leave its group, and its successor would have to wait.
      boolean interrupted = Thread.interrupted();
      consumer.close(CloseOptions.timeout(PAUSE));
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  private List<Payload> payloads(ConsumerRecords<byte[], byte[]> records) {
    List<Payload> payloads = new ArrayList<>();
    for (ConsumerRecord<byte[], byte[]> record : records) {
      byte[] value = record.value();
      if (value != null) {
        // The record's own time, so that reading it again gives the same sample.
        long time = record.timestamp() < 0 ? System.currentTimeMillis() : record.timestamp();
        payloads.add(
            new Payload(
                record.topic() + " partition " + record.partition() + " offset " + record.offset(),
                new Body(value, value.length),
                decoders ->
                    source.format() == SourceTopic.Format.LINE
                        ? decoders.lines.decode(value, value.length, precision, time)
                        : decoders.json.decode(value, value.length, time)));
      }
    }
    return payloads;
  }
}
