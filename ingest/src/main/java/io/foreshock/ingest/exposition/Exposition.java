package io.foreshock.ingest.exposition;

import io.foreshock.core.series.SampleSink;
import io.foreshock.core.series.Series;
import io.foreshock.core.series.SeriesKind;
import io.foreshock.core.series.SeriesNames;
import io.foreshock.ingest.cell.UnreadableException;
import io.foreshock.ingest.cell.Words;
import io.foreshock.ingest.line.AsciiNumbers;
import io.foreshock.ingest.line.DecodeResult;
import io.foreshock.ingest.line.LineDecoder;
import io.foreshock.ingest.line.Tally;
import io.foreshock.ingest.time.Epochs;
import io.foreshock.ingest.wire.HandleCache;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;

/**
 * Decodes Prometheus text 0.0.4 and OpenMetrics. The one counts milliseconds and the other seconds,
 * which a time's size tells apart. One thread at a time may use an instance; it keeps the sink's
 * handles.
 */
public final class Exposition extends LineDecoder {
  private static final int NOT_A_READING = Integer.MIN_VALUE;

  private final SampleSink sink;
  private final Map<String, String> targetLabels;
  private final HandleCache handles = new HandleCache();
  private final AsciiNumbers numbers = new AsciiNumbers();
  private final Families families = new Families();

  public Exposition(SampleSink sink) {
    this(sink, Map.of());
  }

  /** Gives every series the labels of a scraped target, such as {@code instance}, that it lacks. */
  public Exposition(SampleSink sink, Map<String, String> targetLabels) {
    this.sink = sink;
    this.targetLabels = Map.copyOf(targetLabels);
  }

  /** Decodes the first {@code length} bytes. Samples with no time get the default. */
  public DecodeResult decode(byte[] body, int length, long defaultTimeMillis) {
    families.clear();
    return decodeLines(body, length, new Tally(defaultTimeMillis));
  }

  /** Decodes a stream to its end, and leaves it open. */
  public DecodeResult decode(InputStream in, Tally tally) throws IOException {
    families.clear();
    return decodeLines(in, tally);
  }

  @Override
  protected void decodeLine(byte[] line, int from, int to, Tally tally) {
    if (line[from] == '#') {
      families.readComment(AsciiNumbers.text(line, from, to));
      return;
    }
    int seriesEnd = seriesEnd(line, from, to);
    int valueStart = skipBlanks(line, seriesEnd, to);
    int valueEnd = wordEnd(line, valueStart, to);
    double value = readValue(line, valueStart, valueEnd);
    int timeStart = skipBlanks(line, valueEnd, to);
    boolean timed = timeStart < to && line[timeStart] != '#';
    long time = timed ? readTime(line, timeStart, to) : tally.defaultTime();
    int handle = handles.get(line, from, seriesEnd);
    if (handle == HandleCache.ABSENT) {
      handle = declare(AsciiNumbers.text(line, from, seriesEnd));
      handles.put(line, from, seriesEnd, handle);
    }
    if (handle == NOT_A_READING) {
      tally.passOver("Times of creation skipped", AsciiNumbers.text(line, from, seriesEnd));
    } else {
      sink.add(handle, time, value);
      tally.accept(1);
    }
  }

  private int declare(String text) {
    Map<String, String> labels = new HashMap<>(targetLabels);
    Series series = SeriesNames.of(SampleName.parse(text, labels), labels);
    SeriesKind kind = families.kindOf(series.metric());
    return kind == null ? NOT_A_READING : sink.declare(series.declaredAs(kind));
  }

  private static int seriesEnd(byte[] line, int from, int to) {
    int nameEnd = from;
    while (nameEnd < to && line[nameEnd] != '{' && !isBlank(line[nameEnd])) {
      nameEnd++;
    }
    int at = skipBlanks(line, nameEnd, to);
    if (at == to || line[at] != '{') {
      return nameEnd;
    }
    for (boolean quoted = false; at < to; at++) {
      if (line[at] == '\\') {
        at++;
      } else if (line[at] == '"') {
        quoted = !quoted;
      } else if (line[at] == '}' && !quoted) {
        return at + 1;
      }
    }
    throw new UnreadableException("a brace or quote is never closed. Close it on the same line.");
  }

  private double readValue(byte[] line, int from, int to) {
    double value = numbers.decimal(line, from, to);
    if (!Double.isNaN(value)) {
      return value;
    }
    String word = AsciiNumbers.text(line, from, to);
    Double special = Words.asNonFinite(word);
    if (special == null) {
      throw new UnreadableException(
          Words.quote(word) + " is not a value. Write name{label=\"a\"} 1.5 and then the time.");
    }
    return special;
  }

  /** Only an exemplar, which starts with #, may follow a time. */
  private static long readTime(byte[] line, int from, int to) {
    int end = wordEnd(line, from, to);
    int next = skipBlanks(line, end, to);
    int timeEnd = next == to || line[next] == '#' ? end : to;
    long whole = AsciiNumbers.whole(line, from, timeEnd);
    if (whole >= 0) {
      return Epochs.toMillis(whole);
    }
    String text = AsciiNumbers.text(line, from, timeEnd);
    if (!Epochs.isNumber(text)) {
      throw AsciiNumbers.notATime(text);
    }
    return Epochs.toMillis(text);
  }

  private static int wordEnd(byte[] line, int from, int to) {
    int at = from;
    while (at < to && !isBlank(line[at])) {
      at++;
    }
    return at;
  }
}
