#include "core/models/tsam/grid.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <ranges>

#include "core/base/errors.hpp"
#include "core/models/tsam/counts.hpp"

namespace tsam {
namespace {

constexpr size_t tokens_per_band = 1'000'000;
constexpr uint32_t max_grid_size = 64;

Partitioning apply_defaults(Partitioning partitioning, size_t token_count) {
  // Blocks read stale topic totals during a round, which would bias a small corpus.
  if (partitioning.grid_size == 0) {
    partitioning.grid_size = 1;
    if (token_count >= 100'000) partitioning.grid_size = 4;
    if (token_count >= 400'000) partitioning.grid_size = 8;
    if (token_count >= 4'000'000) partitioning.grid_size = 16;
  }
  if (partitioning.band_count == 0) {
    partitioning.band_count = std::max<size_t>(1, token_count / tokens_per_band);
  }
  // The Metropolis–Hastings rejection probability is O(batch_size² / token_count).
  if (partitioning.batch_size == 0) {
    const auto size = static_cast<size_t>(std::sqrt(token_count) / 5);
    partitioning.batch_size =
        std::clamp<size_t>(simd::round_up(size), simd::lane_count, max_batch_size);
  }
  // Two tokens of a rare term are strongly coupled and mix slowly within one batch, so only
  // frequent terms may repeat.
  if (partitioning.tokens_per_repeat == 0) partitioning.tokens_per_repeat = 256;
  require(partitioning.batch_size <= max_batch_size, "batch_size is {}; expected at most {}",
          partitioning.batch_size, max_batch_size);
  require(partitioning.grid_size <= max_grid_size, "grid_size is {}; expected at most {}",
          partitioning.grid_size, max_grid_size);
  return partitioning;
}

/// The boundaries of `range_count` contiguous review ranges with about equal token counts.
std::vector<uint32_t> partition_reviews(const Texts& texts, size_t range_count) {
  std::vector<uint32_t> starts;
  for (uint64_t r = 0; r < range_count; ++r) {
    const auto first =
        std::ranges::lower_bound(texts.offsets, texts.word_ids.size() * r / range_count);
    starts.push_back(first - texts.offsets.begin());
  }
  starts.push_back(texts.size());
  return starts;
}

/// Shards of terms with about equal token counts, by greedy longest-processing-time scheduling: in
/// descending order of frequency, each term goes to the least loaded shard.
std::vector<std::vector<uint32_t>> partition_terms(const std::vector<uint32_t>& term_counts,
                                                   size_t shard_count) {
  auto terms =
      std::views::iota(size_t{0}, term_counts.size()) | std::ranges::to<std::vector<uint32_t>>();
  std::ranges::stable_sort(terms, std::greater{}, [&](uint32_t term) { return term_counts[term]; });
  std::vector<std::vector<uint32_t>> shards(shard_count);
  std::vector<size_t> loads(shard_count);
  for (const uint32_t term : terms) {
    const size_t least_loaded = std::ranges::min_element(loads) - loads.begin();
    shards[least_loaded].push_back(term);
    loads[least_loaded] += term_counts[term];
  }
  return shards;
}

Block make_block(BatchedTokens batched, const std::vector<uint32_t>& term_rows,
                 uint32_t row_width) {
  const size_t token_count = batched.tokens.size();
  if (token_count == 0) return {};
  Block block{std::vector<Block::RowOffsets>(token_count + simd::lane_count - 1),
              std::vector<uint16_t>(token_count), std::vector<uint32_t>(token_count),
              std::move(batched.batches)};
  for (size_t i = 0; i < token_count; ++i) {
    const Token& token = batched.tokens[i];
    const auto [review, term] =
        block.row_offsets[i] = {token.review * row_width, term_rows[token.term] * row_width};
    block.min_offsets = {std::min(block.min_offsets.review, review),
                         std::min(block.min_offsets.term, term)};
    block.max_offsets = {std::max(block.max_offsets.review, review),
                         std::max(block.max_offsets.term, term)};
    block.positions[i] = token.position;
  }
  std::fill(block.row_offsets.begin() + token_count, block.row_offsets.end(),
            block.row_offsets[token_count - 1]);
  return block;
}

}  // namespace

Grid::Grid(const Texts& texts, Partitioning partitioning, size_t row_width) {
  partitioning = apply_defaults(partitioning, texts.word_ids.size());
  shard_count = partitioning.grid_size;
  range_starts = partition_reviews(texts, partitioning.band_count * shard_count);

  const std::vector<uint32_t> term_counts = count_words(texts);
  std::vector<uint8_t> term_shards(term_counts.size());
  std::vector<uint8_t> max_term_occurrences(term_counts.size());
  term_rows.resize(term_counts.size());
  uint32_t next_row = 0;
  for (uint8_t shard = 0; const auto& terms : partition_terms(term_counts, shard_count)) {
    for (const uint32_t term : terms) {
      require(term_counts[term] < Counts::exact_count_limit,
              "term {} has {} tokens; expected fewer than {}", term, term_counts[term],
              Counts::exact_count_limit);
      term_rows[term] = next_row++;
      term_shards[term] = shard;
      max_term_occurrences[term] =
          std::min(1 + term_counts[term] / partitioning.tokens_per_repeat, max_batch_size);
    }
    ++shard;
  }

  for (size_t range = 0; range + 1 < range_starts.size(); ++range) {
    std::vector<std::vector<Token>> tokens_by_shard(shard_count);
    for (uint32_t d = range_starts[range]; d < range_starts[range + 1]; ++d) {
      require(texts[d].size() < Counts::exact_count_limit,
              "review {} has {} tokens; expected fewer than {}", d, texts[d].size(),
              Counts::exact_count_limit);
      for (uint32_t i = texts.offsets[d]; i < texts.offsets[d + 1]; ++i) {
        tokens_by_shard[term_shards[texts.word_ids[i]]].push_back({d, texts.word_ids[i], i});
      }
    }
    for (auto& tokens : tokens_by_shard) {
      blocks.push_back(
          make_block(make_batches(std::move(tokens), partitioning.batch_size, max_term_occurrences),
                     term_rows, row_width));
    }
  }
}

Matrix Grid::count_block_tokens() const {
  Matrix token_counts = Matrix::zeros(get_round_count(), shard_count);
  for (size_t round = 0; round < get_round_count(); ++round) {
    for (size_t slot = 0; slot < shard_count; ++slot) {
      token_counts[round][slot] = blocks[get_block_index(round, slot)].topics.size();
    }
  }
  return token_counts;
}

}  // namespace tsam
