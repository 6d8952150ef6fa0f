package io.foreshock.core.finding;

import io.foreshock.core.codec.BinaryReader;
import io.foreshock.core.codec.BinaryWriter;
import java.util.ArrayList;
import java.util.List;

/**
 * What the models found over some stretch of samples.
 *
 * @param anomalies each appears when it opens, with no end, and again when it ends
 */
public record Findings(
    List<Anomaly> anomalies,
    List<Symptom> symptoms,
    List<RuleTrip> trips,
    List<QualityNote> notes,
    List<Track> tracks) {

  /** An empty collection to add to. */
  public static Findings collector() {
    return new Findings(
        new ArrayList<>(),
        new ArrayList<>(),
        new ArrayList<>(),
        new ArrayList<>(),
        new ArrayList<>());
  }

  public void addAll(Findings more) {
    anomalies.addAll(more.anomalies);
    symptoms.addAll(more.symptoms);
    trips.addAll(more.trips);
    notes.addAll(more.notes);
    tracks.addAll(more.tracks);
  }

  public void write(BinaryWriter out) {
    // Trips and notes are few, even in a busy cluster.
    out.putList(anomalies, Anomaly::write);
    out.putList(symptoms, Symptom::write);
    out.putList(trips, (trip, to) -> to.putJson(trip));
    out.putList(notes, (note, to) -> to.putJson(note));
    out.putList(tracks, Track::write);
  }

  public static Findings read(BinaryReader in) {
    return new Findings(
        in.getList(Anomaly::read),
        in.getList(Symptom::read),
        in.getList(from -> from.getJson(RuleTrip.class)),
        in.getList(from -> from.getJson(QualityNote.class)),
        in.getList(Track::read));
  }
}
