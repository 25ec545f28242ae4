#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace tsam {

struct Token {
  uint32_t review;
  uint32_t term;
  uint32_t position;       // index in Texts::word_ids
  bool is_repeat = false;  // another token of its term entered the batch first
};

struct Batch {
  uint8_t size;
  uint8_t repeat_count;  // each of the first repeat_count tokens has a later token of its term
};

struct BatchedTokens {
  std::vector<Token> tokens;
  std::vector<Batch> batches;
};

/// Partitions `tokens`, which are grouped by review, into batches of at most `batch_size` in which
/// no review repeats and term v occurs at most `max_term_occurrences[v]` times. Consecutive batches
/// use the same few reviews, whose count rows therefore stay in the cache.
BatchedTokens make_batches(std::vector<Token> tokens, size_t batch_size,
                           std::span<const uint8_t> max_term_occurrences);

}  // namespace tsam
