package io.foreshock.detectors.single;

import static io.foreshock.detectors.single.Feed.opened;
import static org.assertj.core.api.Assertions.assertThat;

import io.foreshock.detectors.single.Feed.Said;
import io.foreshock.detectors.single.Verdict.Phase;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class PaceTest {
  private static final long HISTORY_STEP = 300_000;
  private static final long LIVE_STEP = 10_000;

  private final Feed feed = new Feed();

  @Test
  void liveSamplesAfterACoarseHistoryAreNotOneLongAnomaly() {
    swing(HISTORY_STEP, 1000);
    // Young limits are passed now and then, as in any new series.
    assertThat(swing(LIVE_STEP, 2000).stream().filter(one -> one.phase() != Phase.NORMAL).count())
        .isLessThan(100);
  }

  @Test
  void aStepIsStillFoundJustAfterTheChange() {
    swing(HISTORY_STEP, 1000);
    swing(LIVE_STEP, 20);
    assertThat(opened(feed.values(60, 60))).hasSize(1);
  }

  @Test
  void aRestartAnywhereInTheChangeAltersNothing() {
    Feed restarted = new Feed();
    for (int sample = 0; sample < 600; sample++) {
      feed.step = restarted.step = sample < 300 ? HISTORY_STEP : LIVE_STEP;
      restarted.restart();
      assertThat(restarted.steady(1, 30, 1)).isEqualTo(feed.steady(1, 30, 1));
    }
  }

  @Test
  void gapsJitterAndBurstsAreNoChangeOfPace() {
    Pace pace = new Pace();
    Random random = new Random(1);
    long time = 0;
    for (int sample = 0; sample < 100_000; sample++) {
      boolean burst = sample % 1000 < 5;
      time += burst ? 1000 : 60_000L * (sample % 700 == 0 ? 50 : 1) + random.nextInt(-2000, 2000);
      assertThat(pace.changesAt(time)).isFalse();
    }
  }

  /** A swing of 19 minutes, which looks rough at the coarse step and smooth at the fine one. */
  private List<Said> swing(long step, int samples) {
    feed.step = step;
    return feed.run(samples, _ -> 30 + 5 * Math.sin(feed.time / 180_000.0) + feed.noise(0.6));
  }
}
