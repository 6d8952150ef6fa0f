package io.foreshock.flink.live;

import java.util.Collection;
import java.util.List;
import org.apache.flink.state.rocksdb.RocksDBOptionsFactory;
import org.rocksdb.ColumnFamilyOptions;
import org.rocksdb.CompactionOptionsUniversal;
import org.rocksdb.CompactionStyle;
import org.rocksdb.CompressionType;
import org.rocksdb.DBOptions;

/**
 * RocksDB is read only at a restore, so many files cost nothing. Each compaction, though, writes
 * the state again and has the next checkpoint copy it.
 */
public final class WriteMostlyOptions implements RocksDBOptionsFactory {
  private static final long serialVersionUID = 1;
  private static final int FILES_BEFORE_COMPACTING = 24;
  private static final int STALE_PERCENT = 100;

  @Override
  public DBOptions createDBOptions(DBOptions options, Collection<AutoCloseable> toClose) {
    return options;
  }

  @Override
  public ColumnFamilyOptions createColumnOptions(
      ColumnFamilyOptions options, Collection<AutoCloseable> toClose) {
    CompactionOptionsUniversal universal =
        new CompactionOptionsUniversal().setMaxSizeAmplificationPercent(STALE_PERCENT);
    toClose.add(universal);
    return options
        .setCompactionStyle(CompactionStyle.UNIVERSAL)
        .setCompactionOptionsUniversal(universal)
        .setLevel0FileNumCompactionTrigger(FILES_BEFORE_COMPACTING)
        .setLevel0SlowdownWritesTrigger(3 * FILES_BEFORE_COMPACTING)
        .setLevel0StopWritesTrigger(4 * FILES_BEFORE_COMPACTING)
        // Models are dense floats: compressing them costs much and gains little.
        .setCompressionPerLevel(List.of(CompressionType.NO_COMPRESSION));
  }
}
