package io.foreshock.ingest.line;

import io.foreshock.ingest.cell.UnreadableException;
import io.foreshock.ingest.file.InputFile;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/** Splits bytes into lines, so that a bad one costs only itself. */
public abstract class LineDecoder {
  private static final int BLOCK = 1 << 16;

  /** Takes a line that is not empty and has no blanks at its ends. */
  protected abstract void decodeLine(byte[] line, int from, int to, Tally tally);

  protected final DecodeResult decodeLines(byte[] body, int length, Tally tally) {
    take(body, takeWholeLines(body, length, tally), length, tally);
    return tally.result();
  }

  protected final DecodeResult decodeLines(InputStream in, Tally tally) throws IOException {
    byte[] buffer = new byte[BLOCK];
    int held = 0;
    while (true) {
      held += in.readNBytes(buffer, held, buffer.length - held);
      if (held < buffer.length) {
        return decodeLines(buffer, held, tally);
      }
      int rest = takeWholeLines(buffer, held, tally);
      if (rest == 0 && held < InputFile.MAX_LINE) {
        buffer = Arrays.copyOf(buffer, held * 2);
        continue;
      }
      if (rest == 0) {
        tally.reject(UnreadableException.ofWholeFile("the line is longer than 16 MiB. Split it."));
        tally.nowAt(tally.line() + 1);
        do {
          held = in.readNBytes(buffer, 0, BLOCK);
          rest = lineEnd(buffer, 0, held) + 1;
        } while (held > 0 && rest > held);
        rest = Math.min(rest, held);
      }
      held -= rest;
      System.arraycopy(buffer, rest, buffer, 0, held);
    }
  }

  /** The first line feed, or else {@code to}. */
  public static int lineEnd(byte[] bytes, int from, int to) {
    return Bytes.indexOfAny(bytes, from, to, '\n', '\n', '\n');
  }

  protected static int skipBlanks(byte[] line, int from, int to) {
    int at = from;
    while (at < to && isBlank(line[at])) {
      at++;
    }
    return at;
  }

  protected static boolean isBlank(byte b) {
    return b == ' ' || b == '\r' || b == '\t';
  }

  /** Returns where the unfinished last line starts. */
  private int takeWholeLines(byte[] bytes, int end, Tally tally) {
    int from = 0;
    for (int to = lineEnd(bytes, from, end); to < end; to = lineEnd(bytes, from, end)) {
      take(bytes, from, to, tally);
      from = to + 1;
    }
    return from;
  }

  private void take(byte[] line, int start, int end, Tally tally) {
    int to = end;
    while (to > start && isBlank(line[to - 1])) {
      to--;
    }
    try {
      if (to > start) {
        decodeLine(line, skipBlanks(line, start, to), to, tally);
      }
    } catch (UnreadableException e) {
      tally.reject(e);
    }
    tally.nowAt(tally.line() + 1);
  }
}
