package io.foreshock.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Starts a fresh JVM with the launcher's options and a fixed heap. */
final class Jvm {
  /** The heap that a million series must fit in. */
  static final long HEAP_BYTES = 8L << 30;

  private Jvm() {}

  static List<String> command(Class<?> main, List<?> arguments) {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseG1GC",
                "-XX:+UseCompactObjectHeaders",
                "-XX:Tier4InvocationThreshold=50000",
                "-XX:Tier4MinInvocationThreshold=6000",
                "-XX:Tier4CompileThreshold=150000",
                "-XX:Tier4BackEdgeThreshold=400000",
                "-XX:+UseTransparentHugePages",
                "-Xlog:disable",
                "--enable-native-access=ALL-UNNAMED",
                "--sun-misc-unsafe-memory-access=allow",
                "-XX:+ExitOnOutOfMemoryError",
                "-Xmx" + HEAP_BYTES,
                "-cp",
                System.getProperty("java.class.path"),
                main.getName()));
    arguments.forEach(argument -> command.add(argument.toString()));
    return command;
  }

  /** Runs {@code foreshock benchmark} on our terminal, and returns whether it succeeded. */
  static boolean benchmark(List<String> arguments) throws IOException, InterruptedException {
    return new ProcessBuilder(command(Benchmarks.class, arguments)).inheritIO().start().waitFor()
        == 0;
  }
}
