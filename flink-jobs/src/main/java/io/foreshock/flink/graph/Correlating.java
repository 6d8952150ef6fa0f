package io.foreshock.flink.graph;

import io.foreshock.core.codec.BinaryReader;
import io.foreshock.core.control.Command;
import io.foreshock.core.finding.Report;
import io.foreshock.core.finding.SiteResult;
import io.foreshock.registry.Parts;
import io.foreshock.rootcause.incident.Correlator;
import java.util.function.Consumer;
import org.apache.flink.api.java.tuple.Tuple2;

/** The last stage, one for each site. A command takes effect when all shards have answered it. */
record Correlating(boolean keepsSymptoms) implements StageKind<Report, SiteResult, Correlator> {
  @Override
  public Correlator create(String site) {
    return new Correlator();
  }

  @Override
  public Correlator restore(BinaryReader image) {
    return Correlator.read(image);
  }

  @Override
  public Report decode(BinaryReader input) {
    return Report.read(input);
  }

  @Override
  public boolean loads(Report report) {
    return report.release().command() instanceof Command.Load;
  }

  @Override
  public Correlator feed(Correlator correlator, Report report, Consumer<SiteResult> output) {
    correlator.accept(
        report,
        result -> {
          Command command = result.report().release().command();
          if (command instanceof Command.Load load && load.version() == null) {
            correlator.adopt(
                Correlator.read(Snapshots.open(load).read(Parts.incidents(load.fromSite()))),
                result.report().news());
          }
          Snapshots.saveIfAsked(command, () -> Parts.incidents(result.site()), correlator);
          output.accept(result);
        });
    return correlator;
  }

  @Override
  public Tuple2<String, byte[]> encode(SiteResult result) {
    return Envelope.of(result.site(), (keepsSymptoms ? result : result.withoutSymptoms())::write);
  }
}
