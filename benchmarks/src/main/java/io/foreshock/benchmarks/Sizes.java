package io.foreshock.benchmarks;

import java.time.Duration;
import picocli.CommandLine.Option;

/** How much of a simulated hall a benchmark runs. */
final class Sizes {
  /** At the usual cadence this is more than the day that the context models need to be trusted. */
  static final int WARM_UP = 320;

  @Option(names = "--series", description = "Default: ${DEFAULT-VALUE}.")
  int series;

  @Option(
      names = "--warm-up",
      description = "Samples of each series before measuring. Default: ${DEFAULT-VALUE}.")
  int warmUp;

  @Option(
      names = "--samples",
      description = "Samples of each series that are measured. Default: ${DEFAULT-VALUE}.")
  int samples;

  @Option(
      names = "--cadence",
      description = "Seconds between the samples of a series. Default: ${DEFAULT-VALUE}.")
  int cadence = 300;

  private int history;

  Sizes(int series, int warmUp, int samples) {
    this.series = series;
    this.warmUp = warmUp;
    this.samples = samples;
  }

  /** A day of history, and then 40 minutes of samples 10 s apart before measuring begins. */
  static Sizes live(int series, int samples) {
    return live(series, 240, samples);
  }

  static Sizes live(int series, int settling, int samples) {
    Sizes sizes = new Sizes(series, WARM_UP + settling, samples).every(10);
    sizes.history = WARM_UP;
    return sizes;
  }

  Sizes every(int seconds) {
    cadence = seconds;
    return this;
  }

  Workload workload() {
    return workload(series, samples);
  }

  Workload workload(int otherSeries, int otherSamples) {
    return new Workload(otherSeries, history, warmUp, otherSamples, Duration.ofSeconds(cadence));
  }
}
