package io.foreshock.core.finding;

import io.foreshock.core.codec.BinaryReader;
import io.foreshock.core.codec.BinaryWriter;
import java.time.Instant;
import java.util.List;

/** Some values of one series beside what was expected of them, oldest first. */
public record Track(String series, List<Point> points) {
  /** A counter's value is its rate. The band runs from {@code low} to {@code high}. */
  public record Point(Instant at, float value, float expected, float low, float high, float score) {
    private void write(BinaryWriter out) {
      out.putInstant(at);
      out.putFloat(value);
      out.putFloat(expected);
      out.putFloat(low);
      out.putFloat(high);
      out.putFloat(score);
    }

    private static Point read(BinaryReader in) {
      return new Point(
          in.getInstant(),
          in.getFloat(),
          in.getFloat(),
          in.getFloat(),
          in.getFloat(),
          in.getFloat());
    }
  }

  void write(BinaryWriter out) {
    out.putString(series);
    out.putList(points, Point::write);
  }

  static Track read(BinaryReader in) {
    return new Track(in.getString(), in.getList(Point::read));
  }
}
