package io.foreshock.core.series;

import static org.assertj.core.api.Assertions.assertThat;

import io.foreshock.core.codec.BinaryReader;
import io.foreshock.core.codec.BinaryWriter;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SamplesTest {
  @ParameterizedTest
  @ValueSource(longs = {0, 32_768, 65_535, 65_536, 20_000_000})
  void aSlotOfAnySizeReachesItsShard(long slot) {
    Samples.Builder builder = new Samples.Builder();
    builder.add(slot, 1000, 1.5);
    builder.add(7, 2000, -2.5);
    Samples sent = builder.build();

    assertThat(Samples.readBySlot(new BinaryReader(BinaryWriter.bytesOf(sent::writeBySlot))))
        .usingRecursiveComparison()
        .isEqualTo(sent);
  }
}
