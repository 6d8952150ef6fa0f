package io.foreshock.core.codec;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collection;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A growing little-endian buffer that copies primitive arrays in bulk. Arrays carry their length.
 */
public final class BinaryWriter {
  private ByteBuffer buffer;

  public BinaryWriter() {
    this(256);
  }

  public BinaryWriter(int expectedBytes) {
    buffer = ByteBuffer.allocate(expectedBytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  public static byte[] bytesOf(Consumer<BinaryWriter> record) {
    BinaryWriter out = new BinaryWriter();
    record.accept(out);
    return out.toBytes();
  }

  public void clear() {
    buffer.clear();
  }

  public void putVersion(int version) {
    putInt(version);
  }

  public void putBoolean(boolean value) {
    room(1).put((byte) (value ? 1 : 0));
  }

  public void putInt(int value) {
    room(Integer.BYTES).putInt(value);
  }

  public void putLong(long value) {
    room(Long.BYTES).putLong(value);
  }

  /** To the millisecond. */
  public void putInstant(Instant value) {
    putLong(value.toEpochMilli());
  }

  public void putFloat(float value) {
    room(Float.BYTES).putFloat(value);
  }

  public void putDouble(double value) {
    room(Double.BYTES).putDouble(value);
  }

  public void putString(String value) {
    putBytes(value.getBytes(UTF_8));
  }

  /** For small or rare values, whose fields may then grow without a new format version. */
  public void putJson(Object value) {
    putBytes(Json.bytes(value));
  }

  public void putNullableJson(@Nullable Object value) {
    putNullable(value, (present, to) -> to.putJson(present));
  }

  /** By name, so that constants may be added and reordered. */
  public void putEnum(Enum<?> value) {
    putString(value.name());
  }

  public <T> void putList(Collection<T> values, BiConsumer<T, BinaryWriter> writer) {
    putInt(values.size());
    values.forEach(value -> writer.accept(value, this));
  }

  public <T> void putNullable(@Nullable T value, BiConsumer<T, BinaryWriter> writer) {
    putBoolean(value != null);
    if (value != null) {
      writer.accept(value, this);
    }
  }

  public void putBytes(byte[] values) {
    putInt(values.length);
    room(values.length).put(values);
  }

  public void putChars(char[] values) {
    array(values.length, Character.BYTES).asCharBuffer().put(values);
  }

  public void putInts(int[] values) {
    array(values.length, Integer.BYTES).asIntBuffer().put(values);
  }

  public void putLongs(long[] values) {
    array(values.length, Long.BYTES).asLongBuffer().put(values);
  }

  public void putFloats(float[] values) {
    array(values.length, Float.BYTES).asFloatBuffer().put(values);
  }

  public void putDoubles(double[] values) {
    array(values.length, Double.BYTES).asDoubleBuffer().put(values);
  }

  public int size() {
    return buffer.position();
  }

  @SuppressWarnings("ByteBufferBackingArray") // the buffer is our own, with no offset
  public byte[] toBytes() {
    return Arrays.copyOf(buffer.array(), buffer.position());
  }

  private ByteBuffer array(int length, int width) {
    putInt(length);
    int bytes = Math.multiplyExact(length, width);
    ByteBuffer slice = room(bytes).slice().order(ByteOrder.LITTLE_ENDIAN);
    buffer.position(buffer.position() + bytes);
    return slice;
  }

  private ByteBuffer room(int bytes) {
    if (buffer.remaining() < bytes) {
      int needed = Math.addExact(buffer.position(), bytes);
      ByteBuffer larger = ByteBuffer.allocate(Math.max(needed, 2 * buffer.capacity()));
      buffer = larger.order(ByteOrder.LITTLE_ENDIAN).put(buffer.flip());
    }
    return buffer;
  }
}
