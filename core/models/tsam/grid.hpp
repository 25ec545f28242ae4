#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/base/matrix.hpp"
#include "core/corpus/corpus.hpp"
#include "core/mcmc/settings.hpp"
#include "core/models/tsam/batching.hpp"

namespace tsam {

inline constexpr uint32_t max_batch_size = 32;

/// The tokens of one review range and one term shard, ordered into batches in which no review
/// repeats. Uses 14 bytes per token.
struct Block {
  /// The offsets of a token's rows in Counts::review_topics and Counts::term_topics.
  struct RowOffsets {
    uint32_t review;
    uint32_t term;
  };

  /// Ends with three padding entries, so that the kernel can read four tokens at a time.
  std::vector<RowOffsets> row_offsets;
  std::vector<uint16_t> topics;     // z
  std::vector<uint32_t> positions;  // indices in Texts::word_ids
  std::vector<Batch> batches;
  /// The range of rows that the block accesses in each table, for prefetching.
  RowOffsets min_offsets{UINT32_MAX, UINT32_MAX};
  RowOffsets max_offsets{};
};

/// Partitions the reviews into bands, and each band into shard_count × shard_count blocks. A round
/// is one diagonal of a band. Its blocks share no review and no term, so they can run in parallel.
/// A band's rounds are consecutive, so its rows stay in the cache. The partition depends only on
/// the corpus, never on the thread count.
struct Grid {
  Grid(const Texts& texts, Partitioning partitioning, size_t row_width);

  size_t get_round_count() const { return blocks.size() / shard_count; }

  /// A round has `shard_count` slots. Each slot keeps the same review range throughout a band.
  size_t get_range_index(size_t round, size_t slot) const {
    return round - round % shard_count + slot;
  }
  Block& get_block(size_t round, size_t slot) { return blocks[get_block_index(round, slot)]; }
  size_t get_block_index(size_t round, size_t slot) const {
    return get_range_index(round, slot) * shard_count + (slot + round) % shard_count;
  }

  /// Each block's token count, as rounds × slots. It measures the load balance across threads.
  Matrix count_block_tokens() const;

  size_t shard_count;
  /// Range r is the reviews [range_starts[r], range_starts[r + 1]).
  std::vector<uint32_t> range_starts;
  /// Each term's row in Counts::term_topics. A shard's rows are contiguous, to avoid false sharing.
  std::vector<uint32_t> term_rows;
  std::vector<Block> blocks;
};

}  // namespace tsam
