package io.foreshock.benchmarks;

import io.foreshock.ingest.gateway.SourceTopic;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Throughput by the wall clock, from bodies made beforehand. The sender shares the cores. */
@Command(name = "protocols", description = "Points a second from each protocol to alert.")
final class ProtocolsBenchmark extends Measurement {
  /** What runs once a request needs thousands of them before it is compiled. */
  @Mixin private Sizes sizes = Sizes.live(10_000, 1080, 720);

  @Option(names = "--only", split = ",", description = "Of ${COMPLETION-CANDIDATES}.")
  private List<Protocol> protocols = List.of(Protocol.LINE, Protocol.OTLP, Protocol.TELEGRAF_JSON);

  @Override
  void measure(Path scratch) throws IOException, InterruptedException {
    for (Protocol protocol : protocols) {
      Workload workload = sizes.workload().endingNow();
      List<SourceTopic> topics =
          protocol == Protocol.TELEGRAF_JSON
              ? List.of(new SourceTopic(protocol.destination, SourceTopic.Format.JSON, null))
              : List.of();
      try (Served served =
          new Served(
              workload,
              scratch.resolve(protocol.name()),
              config -> config.ingest.topics = topics)) {
        if (topics.isEmpty()) {
          measure(protocol, workload, served, bodies -> served.http.write(protocol, bodies));
        } else {
          measureByTopic(protocol, workload, served);
        }
      }
    }
  }

  private void measureByTopic(Protocol protocol, Workload workload, Served served) {
    Map<String, Object> kafka = new HashMap<>(served.service.kafka());
    String topic = protocol.destination;
    try (Admin admin = Admin.create(kafka);
        Producer<byte[], byte[]> producer =
            new KafkaProducer<>(kafka, new ByteArraySerializer(), new ByteArraySerializer())) {
      finish(List.of(admin.createTopics(List.of(new NewTopic(topic, 1, (short) 1))).all()));
      measure(
          protocol,
          workload,
          served,
          bodies ->
              finish(
                  bodies.stream()
                      .map(body -> producer.send(new ProducerRecord<>(topic, body)))
                      .toList()));
    }
  }

  /** Later ticks end a tick's wait for disorder, so the clock stops a few before the last. */
  private void measure(
      Protocol protocol, Workload workload, Served served, Consumer<List<byte[]>> send) {
    Collector collector = new Collector(protocol);
    for (int tick = 0; tick < workload.warmUp; tick++) {
      send.accept(collector.nextTick(workload));
    }
    List<List<byte[]>> ticks = collector.nextTicks(workload, workload.samples);
    served.results.await(workload.releasedBy(workload.warmUp - 1));
    long earlier = served.results.scored();

    long start = System.nanoTime();
    ticks.forEach(send);
    Results.Mark end = served.results.await(workload.releasedBy(workload.ticks() - 1));
    double seconds = (double) (end.wallNanos() - start) / 1e9;

    served.scoreUpTo(workload.lastTime());
    served.results.requireDone(workload);
    row(
        text("%s to alert, %,d series: points a second", protocol.title, workload.series()),
        text("%,.0f", (double) (end.scored() - earlier) / seconds),
        ">= 500,000");
  }
}
