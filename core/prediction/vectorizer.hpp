#pragma once

#include <cstdint>
#include <vector>

#include "core/prediction/key_table.hpp"
#include "core/prediction/ngram_features.hpp"

namespace tsam {

inline constexpr size_t max_ngram_count = UINT16_MAX;

/// Feature selection: the keys of at most `max_ngram_count` n-grams with a document frequency of 2
/// or more, in descending order of document frequency × n-gram weight. Only the first
/// `review_count` reviews are read.
std::vector<uint32_t> select_ngram_keys(NgramExtractor& extractor, size_t review_count);

/// One review's bag of in-vocabulary n-grams, in three bytes each. The value of feature indices[i]
/// is scale · √counts[i]: term frequency is sublinear, and normalized for the review's length.
struct SparseVector {
  /// The count of an entry for one reversed n-gram, whose index may occur in other entries too.
  static constexpr uint8_t reversed_count = 0;
  /// The value of such an entry, in units of `scale`.
  static constexpr float reversed_value = -1.5f;

  std::vector<uint16_t> indices;
  std::vector<uint8_t> counts;  // saturates at 255
  float scale = 0;
  uint32_t known_word_count = 0;  // tokens with an in-vocabulary unigram
};

/// Maps a review's n-grams to a SparseVector over the vocabulary `keys`.
class Vectorizer {
 public:
  explicit Vectorizer(const std::vector<uint32_t>& keys);

  SparseVector vectorize(const std::vector<NgramFeature>& ngrams);

  /// The index of `key` in `keys`, or null.
  const uint16_t* find_index(uint32_t key) const { return index_by_key_.find(key); }

 private:
  KeyTable<uint16_t> index_by_key_;
  std::vector<uint8_t> counts_;  // all 0 between calls
  std::vector<uint16_t> nonzero_indices_;
  std::vector<bool> is_known_token_;
};

}  // namespace tsam
