package io.foreshock.detectors.single;

import io.foreshock.core.codec.BinaryReader;
import io.foreshock.core.codec.BinaryWriter;

/**
 * Notices a series going from one even cadence to a very different one, as when live samples follow
 * a coarse history. Gaps and uneven feeds are no change of pace.
 */
final class Pace {
  private static final float JITTER = 0.2f;
  private static final float CHANGE = 2.5f;

  // Even intervals in a row that establish a pace, and that then show a new one.
  private static final int ESTABLISHED = 100;
  private static final int CHANGED = 8;

  private long lastTime;
  private float usualMillis;
  private float presentMillis;
  private int run;

  /** Takes the time of a sample, and returns whether the pace has changed with it. */
  boolean changesAt(long time) {
    float interval = (float) (time - lastTime);
    lastTime = time;
    if (Math.abs(interval - presentMillis) > JITTER * presentMillis) {
      presentMillis = interval;
      run = 0;
    }
    if (run < ESTABLISHED && ++run == ESTABLISHED) {
      usualMillis = presentMillis;
    }
    boolean changed =
        run == CHANGED
            && usualMillis > 0
            && (presentMillis > CHANGE * usualMillis || usualMillis > CHANGE * presentMillis);
    if (changed) {
      usualMillis = 0;
    }
    return changed;
  }

  double fetch() {
    return presentMillis;
  }

  void write(BinaryWriter out) {
    out.putLong(lastTime);
    out.putFloat(usualMillis);
    out.putFloat(presentMillis);
    out.putInt(run);
  }

  void restore(BinaryReader in) {
    lastTime = in.getLong();
    usualMillis = in.getFloat();
    presentMillis = in.getFloat();
    run = in.getInt();
  }
}
