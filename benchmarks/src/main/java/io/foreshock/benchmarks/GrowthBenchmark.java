package io.foreshock.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/**
 * The pipeline at two sizes. The small hall runs second and for longer, so that the compiler's work
 * does not make it look dear.
 */
@Command(name = "growth", description = "CPU a point in a large hall over that in a small one.")
final class GrowthBenchmark extends Measurement {
  @Mixin private Sizes sizes = Sizes.live(1_000_000, 60, 60);

  @Option(names = "--from", description = "The small hall's series. Default: ${DEFAULT-VALUE}.")
  private int from = 10_000;

  @Override
  void measure(Path scratch) throws IOException, InterruptedException {
    PipelineRun large = PipelineRun.of(sizes.workload(), 2, scratch.resolve("large"));
    PipelineRun small =
        PipelineRun.of(sizes.workload(from, 4 * sizes.samples), 2, scratch.resolve("small"));
    row(
        text("Growth of CPU a point from %,d to %,d series", small.series(), large.series()),
        times(large.nanosAPoint() / small.nanosAPoint()),
        "<= 2 times");
    row("  the small hall", nanos(small.nanosAPoint()), NO_TARGET);
    row("  the large hall", nanos(large.nanosAPoint()), NO_TARGET);
  }
}
