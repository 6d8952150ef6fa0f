package io.foreshock.ingest.json;

import io.foreshock.core.series.SampleSink;
import io.foreshock.core.series.Series;
import io.foreshock.core.series.SeriesKind;
import io.foreshock.core.series.SeriesNames;
import io.foreshock.ingest.cell.NumberReader;
import io.foreshock.ingest.cell.UnreadableException;
import io.foreshock.ingest.cell.Words;
import io.foreshock.ingest.json.Entry.Token;
import io.foreshock.ingest.json.Key.Holds;
import io.foreshock.ingest.line.Tally;
import io.foreshock.ingest.series.Readings;
import io.foreshock.ingest.series.Role;
import io.foreshock.ingest.series.RowNames;
import io.foreshock.ingest.time.Moment;
import io.foreshock.ingest.time.RepeatedHour;
import io.foreshock.ingest.time.TimeReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns one record's entries into samples. */
final class RecordSamples {
  /** Labels that never repeat must not fill the heap, so past this the cache starts again. */
  private static final int MAX_CACHED_BYTES = 256 << 20;

  private static final int BYTES_PER_ENTRY = 200;

  private final Cells cells;
  private final Map<String, Source> sources = new HashMap<>();
  private final List<Entry> labels = new ArrayList<>();
  private final List<Entry> values = new ArrayList<>();
  private final StringBuilder identity = new StringBuilder();
  private long cachedBytes;
  private String time = "";
  private String unit = "";
  private @Nullable Entry name;
  private Source last = new Source("");

  /** The records that have the same name and labels. */
  private static final class Source {
    final String identity;
    final Map<String, Integer> handles = new HashMap<>(2);
    final RepeatedHour hour = new RepeatedHour();

    /** Collectors keep to one order, so the one that came next before spares a look-up. */
    @Nullable Source next;

    Source(String identity) {
      this.identity = identity;
    }
  }

  RecordSamples(Cells cells) {
    this.cells = cells;
  }

  void add(List<Entry> entries, Tally tally) {
    boolean named = false;
    for (Entry entry : entries) {
      named |= entry.within() == Holds.FIELDS || isTheValue(entry);
    }
    sort(entries, named, tally);
    if (values.isEmpty()) {
      if (labels.stream().noneMatch(label -> label.within() == Holds.LABELS)) {
        throw new UnreadableException(
            "the record has no value. Write it as {\"time\": 1767225600, \"flow\": 21.5}.");
      }
      tally.passOver("Records skipped for having no values", labels.getFirst().asText());
      return;
    }
    Moment moment = time.isEmpty() ? null : cells.times().read(time);
    if (moment == null && !time.isEmpty()) {
      throw TimeReader.notATime(time);
    }
    SampleSink sink = cells.sink();
    if (sink == null) {
      cells.judge().observe(moment == null ? 0 : moment.earlier(), labels);
      values.stream()
          .filter(value -> value.token() == Token.TEXT)
          .forEach(value -> cells.numbers().read(value.asText().strip()));
      return;
    }
    Source source = source();
    long at =
        moment == null
            ? tally.defaultTime()
            : source.hour.place(moment, cells.times().newestFirst());
    for (Entry entry : values) {
      tally.accept(addValue(sink, source, entry, at, tally) ? 1 : 0);
    }
  }

  void addPoints(List<Entry> entries, Points points, Tally tally) {
    SampleSink sink = cells.sink();
    if (sink == null) {
      return;
    }
    points.requireReadable();
    sort(entries, true, tally);
    int handle = handle(sink, source(), "value", false, false);
    for (int i = 0; i < points.times.size(); i++) {
      sink.add(handle, points.times.getLong(i), points.values.getDouble(i));
    }
    tally.accept(points.times.size());
  }

  private static boolean isTheValue(Entry entry) {
    return entry.key().role == Role.VALUE && entry.within() == Holds.OTHER;
  }

  private void sort(List<Entry> entries, boolean named, Tally tally) {
    labels.clear();
    values.clear();
    time = "";
    unit = "";
    name = null;
    String spareTime = "";
    for (Entry entry : entries) {
      switch (Part.of(entry, named, cells)) {
        case TIME -> takeTime(entry.asText().strip());
        case OTHER_TIME -> spareTime = spareTime.isEmpty() ? entry.asText() : spareTime;
        case NAME -> takeName(entry);
        case UNIT -> unit = entry.asText();
        case LABEL -> labels.add(entry);
        case VALUE -> values.add(entry);
        case SKIPPED -> tally.passOver("Keys skipped as neither value nor label", entry.key().name);
      }
    }
    time = time.isEmpty() ? spareTime : time;
  }

  /** Joins a date and a time of day; otherwise the fuller one counts, or else the last. */
  private void takeTime(String text) {
    if (time.isEmpty()) {
      time = text;
    } else if (TimeReader.isClock(text) || TimeReader.isClock(time)) {
      time = TimeReader.isClock(text) ? time + " " + text : text + " " + time;
    } else if (text.contains(":") || (!time.contains(":") && text.length() >= time.length())) {
      time = text;
    }
  }

  /** Of "sensor" and "metric" one names the series and the other labels it, in either order. */
  private void takeName(Entry entry) {
    if (name == null) {
      name = entry;
    } else if (Role.namesSeriesBetter(entry.key().name, name.key().name)) {
      labels.add(name);
      name = entry;
    } else {
      labels.add(entry);
    }
  }

  private boolean addValue(SampleSink sink, Source source, Entry entry, long at, Tally tally) {
    Readings readings = cells.readings();
    NumberReader numbers = cells.numbers();
    boolean text = entry.token() == Token.TEXT;
    String word = text ? entry.asText().strip() : "";
    boolean number = !text || numbers.read(word);
    Double meaning = number ? null : Words.asNonFinite(word);
    boolean field = entry.within() == Holds.FIELDS;
    if (text && word.isEmpty()) {
      return false;
    }
    // Text among Telegraf's fields is skipped, as it is in line protocol.
    if (text && (field || (readings == null && !number && meaning == null))) {
      if (isTheValue(entry) && !Words.meansMissing(word)) {
        throw new UnreadableException(Words.quote(word) + " is not a value. Write a number.");
      }
      tally.passOver("Text fields skipped", entry.key().name);
      return false;
    }
    int handle = handle(sink, source, entry.key().name, field, entry.token() == Token.FLAG);
    double value = meaning != null ? meaning : text ? numbers.value() : entry.number();
    if (readings == null) {
      sink.add(handle, at, value);
    } else if (number) {
      entry.key().heldNumber = true;
      readings.add(handle, at, value, text && !numbers.unit().isEmpty() ? numbers.unit() : unit);
    } else {
      readings.addWord(handle, at, word, tally.line());
    }
    return true;
  }

  private Source source() {
    identity.setLength(0);
    identity.append(name == null ? "" : name.asText());
    for (Entry label : labels) {
      identity.append('\0').append(label.key().name).append('\0').append(label.asText());
    }
    if (identity.length() > SeriesNames.MAX_LENGTH) {
      throw new UnreadableException(
          "the name and labels are longer than 4,096 characters. Drop the longest labels.");
    }
    if (cachedBytes > MAX_CACHED_BYTES) {
      sources.clear();
      cachedBytes = 0;
      last = new Source("");
    }
    Source source = last.next;
    if (source == null || !source.identity.contentEquals(identity)) {
      source =
          sources.computeIfAbsent(
              identity.toString(),
              unknown -> {
                cachedBytes += unknown.length() + BYTES_PER_ENTRY;
                return new Source(unknown);
              });
      last.next = source;
    }
    last = source;
    return source;
  }

  private int handle(
      SampleSink sink, Source source, String valueName, boolean field, boolean flag) {
    Integer handle = source.handles.get(valueName);
    if (handle == null) {
      Series series = series(valueName, field);
      handle = sink.declare(flag ? series.declaredAs(SeriesKind.STATE) : series);
      source.handles.put(valueName, handle);
      cachedBytes += valueName.length() + BYTES_PER_ENTRY;
    }
    return handle;
  }

  private Series series(String valueName, boolean field) {
    Map<String, String> given = new HashMap<>();
    for (Entry label : labels) {
      boolean stated = label.within() == Holds.LABELS;
      given.put(stated ? label.key().name : label.key().label, label.asText());
      if (!stated && cells.readings() != null) {
        cells.notes().toldApartBy(label.key().name);
      }
    }
    if (name != null) {
      given.put(RowNames.NAME, name.asText());
    }
    if (field) {
      given.put(RowNames.FIELD, valueName);
    }
    return RowNames.series(valueName, given);
  }
}
