package io.foreshock.core.codec;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Reads what {@link BinaryWriter} wrote. A damaged length is refused before anything is allocated.
 */
public final class BinaryReader {
  private final ByteBuffer buffer;

  public BinaryReader(byte[] bytes) {
    buffer = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  /** Refuses any other version of the named format. */
  public void expectVersion(String format, int version) {
    int found = getInt();
    if (found != version) {
      throw new FormatException(
          "%s has format version %d, and this build reads version %d"
              .formatted(format, found, version));
    }
  }

  public boolean getBoolean() {
    return take(1).get() != 0;
  }

  public int getInt() {
    return take(Integer.BYTES).getInt();
  }

  public long getLong() {
    return take(Long.BYTES).getLong();
  }

  public Instant getInstant() {
    return Instant.ofEpochMilli(getLong());
  }

  public float getFloat() {
    return take(Float.BYTES).getFloat();
  }

  public double getDouble() {
    return take(Double.BYTES).getDouble();
  }

  public String getString() {
    return new String(getBytes(), UTF_8);
  }

  public <T> T getJson(Class<T> type) {
    return Json.read(getBytes(), type);
  }

  public <T> @Nullable T getNullableJson(Class<T> type) {
    return getNullable(from -> from.getJson(type));
  }

  public <E extends Enum<E>> E getEnum(Class<E> type) {
    try {
      return Enum.valueOf(type, getString());
    } catch (IllegalArgumentException e) {
      throw new FormatException("not a known " + type.getSimpleName(), e);
    }
  }

  public <T> List<T> getList(Function<BinaryReader, T> reader) {
    List<T> values = new ArrayList<>();
    for (int left = getInt(); left > 0; left--) {
      values.add(reader.apply(this));
    }
    return values;
  }

  public <T> @Nullable T getNullable(Function<BinaryReader, T> reader) {
    return getBoolean() ? reader.apply(this) : null;
  }

  public byte[] getBytes() {
    ByteBuffer from = array(1);
    byte[] values = new byte[from.remaining()];
    from.get(values);
    return values;
  }

  public char[] getChars() {
    var from = array(Character.BYTES).asCharBuffer();
    char[] values = new char[from.remaining()];
    from.get(values);
    return values;
  }

  public int[] getInts() {
    var from = array(Integer.BYTES).asIntBuffer();
    int[] values = new int[from.remaining()];
    from.get(values);
    return values;
  }

  public long[] getLongs() {
    var from = array(Long.BYTES).asLongBuffer();
    long[] values = new long[from.remaining()];
    from.get(values);
    return values;
  }

  public float[] getFloats() {
    var from = array(Float.BYTES).asFloatBuffer();
    float[] values = new float[from.remaining()];
    from.get(values);
    return values;
  }

  public double[] getDoubles() {
    var from = array(Double.BYTES).asDoubleBuffer();
    double[] values = new double[from.remaining()];
    from.get(values);
    return values;
  }

  private ByteBuffer array(int width) {
    long bytes = (long) getInt() * width;
    ByteBuffer slice = take(bytes).slice(buffer.position(), (int) bytes);
    buffer.position(buffer.position() + (int) bytes);
    return slice.order(ByteOrder.LITTLE_ENDIAN);
  }

  private ByteBuffer take(long bytes) {
    if (bytes < 0 || bytes > buffer.remaining()) {
      throw new FormatException("the record is cut short or damaged at byte " + buffer.position());
    }
    return buffer;
  }
}
