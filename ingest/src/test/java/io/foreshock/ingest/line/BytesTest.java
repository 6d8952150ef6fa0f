package io.foreshock.ingest.line;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BytesTest {
  @Test
  void aSearchByWordsFindsWhatOneByBytesDoes() {
    // The neighbours of each wanted byte, and its twin with the high bit, are what could mislead.
    byte[] alphabet = {' ', '!', 31, (byte) 0xA0, ',', '-', (byte) 0xAC, '\\', ']', 0, -1};
    Random random = new Random(1);
    for (int round = 0; round < 20_000; round++) {
      byte[] bytes = new byte[random.nextInt(40)];
      for (int i = 0; i < bytes.length; i++) {
        bytes[i] = random.nextInt(3) == 0 ? alphabet[random.nextInt(alphabet.length)] : (byte) 'a';
      }
      int from = random.nextInt(bytes.length + 1);
      int to = random.nextInt(from, bytes.length + 1);
      int first =
          IntStream.range(from, to)
              .filter(at -> " ,\\".indexOf(bytes[at]) >= 0)
              .findFirst()
              .orElse(to);
      assertThat(Bytes.indexOfAny(bytes, from, to, ' ', ',', '\\')).isEqualTo(first);
    }
  }
}
