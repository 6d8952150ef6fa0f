package io.foreshock.detectors.context;

import io.foreshock.core.codec.BinaryReader;
import io.foreshock.core.codec.BinaryWriter;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.Array2DRowRealMatrix;
import org.apache.commons.math3.linear.LUDecomposition;
import org.apache.commons.math3.linear.RealMatrix;

/**
 * Ridge regressions of several targets, each on every feature that is not its own, from one shared
 * inverse: with precision P and a target's own features B, the weights are -inverse(P[B,B])
 * P[B,rest].
 */
final class Regression {

  private static final double RIDGE = 3e-4;
  private static final double RIDGE_ROWS = 1;
  private static final int NOT_PREDICTED = -1;

  /** The features of target t are {@code ownFeatures * t} onwards, its value first. */
  private final int ownFeatures;

  private final double[] centre;
  private final double[] perDeviation;

  /** From standardized features to a target's units: the rows of all predicted targets in turn. */
  private final float[] weights;

  private final int[] rowStarts;

  private Regression(
      int ownFeatures, double[] centre, double[] perDeviation, float[] weights, int[] rowStarts) {
    this.ownFeatures = ownFeatures;
    this.centre = centre;
    this.perDeviation = perDeviation;
    this.weights = weights;
    this.rowStarts = rowStarts;
  }

  static Regression fit(
      Covariance covariance, int targets, IntPredicate predicted, int ownFeatures, double[] noise) {
    int size = covariance.size();
    double[] centre = new double[size];
    double[] perDeviation = new double[size];
    for (int i = 0; i < size; i++) {
      centre[i] = covariance.mean(i);
      perDeviation[i] = 1 / Math.hypot(covariance.deviation(i), noise[i]);
    }
    int[] wanted = IntStream.range(0, targets).filter(predicted).toArray();
    float[] weights = new float[wanted.length * size];
    int[] rowStarts = new int[targets];
    Arrays.fill(rowStarts, NOT_PREDICTED);
    if (wanted.length == 0) {
      return new Regression(ownFeatures, centre, perDeviation, weights, rowStarts);
    }
    RealMatrix precision = precisionColumns(covariance, perDeviation, wanted, ownFeatures);
    for (int place = 0; place < wanted.length; place++) {
      int target = wanted[place];
      int first = ownFeatures * target;
      int last = first + ownFeatures - 1;
      int column = ownFeatures * place;
      rowStarts[target] = place * size;
      RealMatrix own = precision.getSubMatrix(first, last, column, column + ownFeatures - 1);
      double[] mix = new LUDecomposition(own).getSolver().getInverse().getRow(0);
      double deviation = 1 / perDeviation[first];
      for (int feature = 0; feature < size; feature++) {
        double weight = 0;
        for (int i = 0; i < ownFeatures; i++) {
          weight -= mix[i] * precision.getEntry(feature, column + i);
        }
        weights[place * size + feature] =
            feature < first || feature > last ? (float) (weight * deviation) : 0;
      }
    }
    return new Regression(ownFeatures, centre, perDeviation, weights, rowStarts);
  }

  private static RealMatrix precisionColumns(
      Covariance covariance, double[] perDeviation, int[] targets, int ownFeatures) {
    double[][] identity = new double[covariance.size()][ownFeatures * targets.length];
    for (int column = 0; column < ownFeatures * targets.length; column++) {
      identity[ownFeatures * targets[column / ownFeatures] + column % ownFeatures][column] = 1;
    }
    return covariance
        .factorize(perDeviation, RIDGE + RIDGE_ROWS / covariance.count())
        .getSolver()
        .solve(new Array2DRowRealMatrix(identity, false));
  }

  /** Writes the row in deviations from its usual values, as {@link #predict} takes it. */
  void standardize(double[] row, float[] standardized) {
    for (int i = 0; i < centre.length; i++) {
      standardized[i] = bounded((row[i] - centre[i]) * perDeviation[i]);
    }
  }

  /** Keeps sums of products within a float. */
  static float bounded(double deviations) {
    return deviations > 1e6 ? 1e6f : deviations < -1e6 ? -1e6f : (float) deviations;
  }

  boolean predicts(int target) {
    return rowStarts[target] != NOT_PREDICTED;
  }

  double predict(int target, float[] standardized) {
    return centre[ownFeatures * target] + effect(target, standardized);
  }

  /** How far a change in the standardized features moves the target. */
  double effect(int target, float[] change) {
    int row = rowStarts[target];
    int size = centre.length;
    // Four sums, so that each addition need not wait for the one before.
    float a = 0;
    float b = 0;
    float c = 0;
    float d = 0;
    int i = 0;
    for (; i < size - 3; i += 4) {
      a += weights[row + i] * change[i];
      b += weights[row + i + 1] * change[i + 1];
      c += weights[row + i + 2] * change[i + 2];
      d += weights[row + i + 3] * change[i + 3];
    }
    for (; i < size; i++) {
      a += weights[row + i] * change[i];
    }
    double sum = (a + b) + (c + d);
    return Double.isFinite(sum) ? sum : 0;
  }

  double weight(int target, int feature) {
    return weights[rowStarts[target] + feature];
  }

  double fetch() {
    return centre[0] + perDeviation[0] + (double) weights.length + rowStarts[0];
  }

  double perDeviation(int feature) {
    return perDeviation[feature];
  }

  void write(BinaryWriter out) {
    out.putInt(ownFeatures);
    out.putDoubles(centre);
    out.putDoubles(perDeviation);
    out.putFloats(weights);
    out.putInts(rowStarts);
  }

  static Regression read(BinaryReader in) {
    return new Regression(
        in.getInt(), in.getDoubles(), in.getDoubles(), in.getFloats(), in.getInts());
  }
}
