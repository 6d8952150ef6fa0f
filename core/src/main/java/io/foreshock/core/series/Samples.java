package io.foreshock.core.series;

import io.foreshock.core.codec.BinaryReader;
import io.foreshock.core.codec.BinaryWriter;
import io.foreshock.core.codec.FormatException;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Immutable columns of samples. Neighbours with the same time form a run, which stores it once. A
 * key is a series' id on the way to its site, and its slot on the way to its shard.
 */
public final class Samples {
  public static final Samples NONE = new Builder().build();

  private final long[] keys;
  private final double[] values;
  private final long[] runTimes;
  private final int[] runEnds;

  private Samples(long[] keys, double[] values, long[] runTimes, int[] runEnds) {
    this.keys = keys;
    this.values = values;
    this.runTimes = runTimes;
    this.runEnds = runEnds;
  }

  public int size() {
    return keys.length;
  }

  public long key(int sample) {
    return keys[sample];
  }

  public double value(int sample) {
    return values[sample];
  }

  public int runs() {
    return runTimes.length;
  }

  public long time(int run) {
    return runTimes[run];
  }

  public int start(int run) {
    return run == 0 ? 0 : runEnds[run - 1];
  }

  public int end(int run) {
    return runEnds[run];
  }

  public long oldestTime() {
    return Arrays.stream(runTimes).min().orElse(Long.MAX_VALUE);
  }

  public long newestTime() {
    return Arrays.stream(runTimes).max().orElse(Long.MIN_VALUE);
  }

  /** The samples with times in {@code (after, upTo]}. */
  public Samples between(long after, long upTo) {
    int[] chosen =
        IntStream.range(0, runs()).filter(run -> time(run) > after && time(run) <= upTo).toArray();
    return chosen.length == runs() ? this : ofRuns(chosen);
  }

  /** One run for each time, oldest first. Samples of the same time keep their order. */
  public Samples sortedByTime() {
    if (IntStream.range(1, runs()).allMatch(run -> time(run - 1) < time(run))) {
      return this;
    }
    int[] order = IntStream.range(0, runs()).toArray();
    IntArrays.stableSort(order, (a, b) -> Long.compare(time(a), time(b)));
    return ofRuns(order);
  }

  private Samples ofRuns(int[] runs) {
    Builder chosen = new Builder();
    for (int run : runs) {
      for (int sample = start(run); sample < end(run); sample++) {
        chosen.add(keys[sample], time(run), values[sample]);
      }
    }
    return chosen.build();
  }

  public void write(BinaryWriter out) {
    out.putLongs(keys);
    writeAfterKeys(out);
  }

  /** Slots are small numbers, and a checkpoint stores every one. */
  public void writeBySlot(BinaryWriter out) {
    char[] slots = new char[keys.length];
    boolean narrow = true;
    for (int sample = 0; sample < slots.length; sample++) {
      slots[sample] = (char) keys[sample];
      narrow &= slots[sample] == keys[sample];
    }
    out.putBoolean(narrow);
    if (narrow) {
      out.putChars(slots);
    } else {
      out.putLongs(keys);
    }
    writeAfterKeys(out);
  }

  private void writeAfterKeys(BinaryWriter out) {
    out.putDoubles(values);
    out.putLongs(runTimes);
    out.putInts(runEnds);
  }

  public static Samples read(BinaryReader in) {
    return read(in.getLongs(), in);
  }

  public static Samples readBySlot(BinaryReader in) {
    if (!in.getBoolean()) {
      return read(in);
    }
    char[] slots = in.getChars();
    long[] keys = new long[slots.length];
    Arrays.setAll(keys, sample -> slots[sample]);
    return read(keys, in);
  }

  private static Samples read(long[] keys, BinaryReader in) {
    Samples samples = new Samples(keys, in.getDoubles(), in.getLongs(), in.getInts());
    int runs = samples.runs();
    if (samples.values.length != samples.size()
        || samples.runEnds.length != runs
        || samples.start(runs) != samples.size()
        || IntStream.range(0, runs).anyMatch(run -> samples.start(run) >= samples.end(run))) {
      throw new FormatException("the columns of a batch differ in length");
    }
    return samples;
  }

  /** Collects samples; reusable after {@link #build}. */
  public static final class Builder {
    private final LongArrayList keys = new LongArrayList();
    private final DoubleArrayList values = new DoubleArrayList();
    private final LongArrayList runTimes = new LongArrayList();
    private final IntArrayList runEnds = new IntArrayList();
    private long runTime;

    public void add(long key, long time, double value) {
      if (time != runTime || keys.isEmpty()) {
        endRun();
        runTime = time;
      }
      keys.add(key);
      values.add(value);
    }

    public int size() {
      return keys.size();
    }

    public Samples build() {
      endRun();
      Samples built =
          new Samples(
              keys.toLongArray(),
              values.toDoubleArray(),
              runTimes.toLongArray(),
              runEnds.toIntArray());
      keys.clear();
      values.clear();
      runTimes.clear();
      runEnds.clear();
      return built;
    }

    private void endRun() {
      if (!keys.isEmpty()) {
        runTimes.add(runTime);
        runEnds.add(keys.size());
      }
    }
  }
}
