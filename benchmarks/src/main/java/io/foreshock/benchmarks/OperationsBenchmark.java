package io.foreshock.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.foreshock.app.config.Config;
import io.foreshock.core.codec.Json;
import io.foreshock.core.energy.Meter;
import io.foreshock.registry.Registry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.commons.math3.stat.StatUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What an operator waits for, by the wall clock. Run it at two scales to see how each grows. */
@Command(
    name = "operations",
    description = "Times snapshots, the console's API, explain, pue and backfill.")
final class OperationsBenchmark extends Measurement {
  private static final int CALLS = 11;
  private static final int SAMPLES_A_DAY = 288;
  private static final String FACILITY = "utility-feed/facility_kw";
  private static final String IT = "utility-feed/it_kw";

  /** The service's size. Its models are fitted by the end, and so have their full size. */
  @Mixin private Sizes sizes = new Sizes(100_000, 100, 16);

  @Option(names = "--scale", description = "Multiplies every size. Default: ${DEFAULT-VALUE}.")
  private double scale = 1;

  @Override
  void measure(Path scratch) throws IOException, InterruptedException {
    Workload workload = sizes.workload(scaled(sizes.series), sizes.samples).endingNow();
    try (Served served =
        new Served(workload, scratch.resolve("service"), OperationsBenchmark::nameMeters)) {
      served.learn(workload, workload.ticks());
      served.results.requireDone(workload);
      console(workload, served);
      snapshots(workload, served.http);
    }
    explain(scratch.resolve("explain"));
    pue(scratch.resolve("pue"));
    backfill(scratch.resolve("backfill"));
  }

  private static void nameMeters(Config config) {
    config.energy = new Config.Energy();
    config.energy.meters =
        Map.of(Meter.Role.FACILITY, List.of(FACILITY), Meter.Role.IT, List.of(IT));
  }

  private void console(Workload workload, Served served) {
    String incident = workload.pagesAmong(served.results.alerts()).getFirst().incident();
    await(
        () -> new String(served.http.get("/api/alerts"), UTF_8).contains(incident),
        "the page is not in the history");
    row(
        text(
            "The console's API, %,d series: median and slowest of %d calls",
            workload.series(), CALLS),
        "",
        NO_TARGET);
    for (String path :
        List.of(
            "/api/status",
            "/api/incidents",
            "/api/incidents/{id}",
            "/api/alerts",
            "/api/series?q=inlet",
            "/api/series?q=no-such-series",
            "/api/series/detail?name=" + IT,
            "/api/efficiency",
            "/api/models",
            "/api/actions",
            "/metrics")) {
      double[] millis = new double[CALLS];
      Arrays.setAll(
          millis, _ -> 1000 * secondsFor(() -> served.http.get(path.replace("{id}", incident))));
      row(
          "  " + path,
          text("%,.0f ms, %,.0f ms", StatUtils.percentile(millis, 50), StatUtils.max(millis)),
          atUsualSize("<= 300 ms"));
    }
  }

  /** A promotion saves the models that it replaces, so a load alone is timed by the rollback. */
  private void snapshots(Workload workload, Http http) {
    long start = System.nanoTime();
    Registry.Entry saved = Json.read(http.post("/api/models"), Registry.Entry.class);
    row(
        text("Snapshot of %,d series, %,d MB: save", workload.series(), saved.bytes() >> 20),
        seconds(Usage.secondsSince(start)),
        atUsualSize("< 10 s"));
    double promotion = secondsFor(() -> http.post("/api/models/" + saved.version() + "/promote"));
    row(
        "  load",
        seconds(secondsFor(() -> http.post("/api/models/rollback"))),
        atUsualSize("< 10 s"));
    row("  promote, which is a save and a load", seconds(promotion), NO_TARGET);
  }

  private void explain(Path folder) throws IOException {
    Workload workload = new Sizes(scaled(1000), 2 * SAMPLES_A_DAY, 12).workload();
    SavedHall hall = SavedHall.write(workload, folder);
    CommandRun run =
        CommandRun.of(hall.arguments("explain", "--from", workload.onset()))
            .saying(workload.hall.faults().getFirst().component());
    row(
        text("explain, %,d series for 2 days", workload.series()),
        seconds(run.seconds()),
        NO_TARGET);
  }

  private void pue(Path folder) throws IOException {
    int days = Math.max(2, (int) (30 * scale));
    SavedHall hall =
        SavedHall.write(new Sizes(100, days * SAMPLES_A_DAY - 1, 1).workload(), folder);
    CommandRun run =
        CommandRun.of(
                List.of(
                    "pue", hall.metrics(), "--facility", FACILITY, "--it", IT, "--out", hall.out()))
            .saying("PUE");
    row(
        text("pue, %d series for %d days", hall.workload().series(), days),
        seconds(run.seconds()),
        NO_TARGET);
  }

  private void backfill(Path folder) throws IOException {
    Workload workload = new Sizes(scaled(1000), SAMPLES_A_DAY - 1, 1).workload().endingNow();
    Collector collector = new Collector(Protocol.REMOTE_WRITE);
    Path models = folder.resolve("models.zip");
    try (Server prometheus = Server.prometheus(folder)) {
      for (int tick = 0; tick < workload.ticks(); tick++) {
        prometheus.http.write(Protocol.REMOTE_WRITE, collector.nextTick(workload));
      }
      CommandRun run =
          CommandRun.of(
                  List.of(
                      "backfill",
                      "--prometheus",
                      prometheus.http.address,
                      "--query",
                      "{job=\"" + Protocol.JOB + "\"}",
                      "--step",
                      "5m",
                      "--from",
                      workload.timeOf(0),
                      "--to",
                      workload.lastTime(),
                      "--save-models",
                      models))
              .saying(text("%,d series", workload.series()));
      require(Files.size(models) > 0, "backfill saved no models");
      row(
          text("backfill from Prometheus, %,d series for a day", workload.series()),
          seconds(run.seconds()),
          NO_TARGET);
    }
  }

  private String atUsualSize(String target) {
    return scale == 1 ? target : NO_TARGET;
  }

  /** No hall has fewer than a hundred series. */
  private int scaled(int series) {
    return Math.max(100, (int) (series * scale));
  }

  private static double secondsFor(Runnable work) {
    long start = System.nanoTime();
    work.run();
    return Usage.secondsSince(start);
  }
}
