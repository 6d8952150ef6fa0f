package io.foreshock.ingest.line;

import io.foreshock.core.series.SampleSink;
import io.foreshock.core.series.Series;
import io.foreshock.core.series.SeriesKind;
import io.foreshock.core.series.SeriesNames;
import io.foreshock.ingest.cell.UnreadableException;
import io.foreshock.ingest.cell.Words;
import io.foreshock.ingest.series.RowNames;
import io.foreshock.ingest.wire.HandleCache;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;

/** Finds the sink's handle for a line's measurement, tags and field, and remembers it. */
final class LineNames {
  private static final Pattern ESCAPE = Pattern.compile("\\\\([,= \\\\])");

  private final SampleSink sink;
  private final HandleCache handles = new HandleCache();
  private final byte[] key = new byte[SeriesNames.MAX_LENGTH];
  private int seriesLength;

  LineNames(SampleSink sink) {
    this.sink = sink;
  }

  /** Sets the measurement and tags for the calls that follow, for fields up to a given length. */
  void startLine(byte[] line, int from, int to, int longestField) {
    seriesLength = to - from;
    if (seriesLength + 1 + longestField > key.length) {
      throw new UnreadableException(
          "the name and tags are longer than " + key.length + " bytes. Drop the longest tags.");
    }
    System.arraycopy(line, from, key, 0, seriesLength);
    key[seriesLength] = ' ';
  }

  int handle(byte[] line, int from, int to, boolean flag) {
    System.arraycopy(line, from, key, seriesLength + 1, to - from);
    int length = seriesLength + 1 + to - from;
    int handle = handles.get(key, 0, length);
    if (handle == HandleCache.ABSENT) {
      Series series = parse(length);
      handle = sink.declare(flag ? series.declaredAs(SeriesKind.STATE) : series);
      handles.put(key, 0, length, handle);
    }
    return handle;
  }

  /** The first of two bytes that no backslash escapes, or else {@code to}. */
  static int find(byte[] line, int from, int to, char one, char other) {
    int at = Bytes.indexOfAny(line, from, to, one, other, '\\');
    while (at < to && line[at] == '\\') {
      at = Bytes.indexOfAny(line, at + 2, to, one, other, '\\');
    }
    return at;
  }

  private Series parse(int length) {
    int end = find(key, 0, seriesLength, ',', ',');
    String measurement = text(0, end);
    if (measurement.isEmpty()) {
      throw new UnreadableException("there is no measurement. Start the line with its name.");
    }
    Map<String, String> tags = new HashMap<>();
    while (end < seriesLength) {
      int from = end + 1;
      end = find(key, from, seriesLength, ',', ',');
      int equals = find(key, from, end, '=', '=');
      if (equals == from || equals == end) {
        throw new UnreadableException(
            Words.quote(text(from, end)) + " is not a tag. Write it as name=value.");
      }
      tags.put(text(from, equals), text(equals + 1, end));
    }
    return RowNames.ofField(measurement, text(seriesLength + 1, length), tags);
  }

  private String text(int from, int to) {
    return ESCAPE.matcher(AsciiNumbers.text(key, from, to)).replaceAll("$1");
  }
}
