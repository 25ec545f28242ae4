#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/corpus/corpus.hpp"
#include "core/models/isn/lexicon.hpp"
#include "core/models/isn/ngram_trie.hpp"

namespace tsam::isn {

/// The bigrams that occur in at least two of the listed reviews, as two word ids each.
std::vector<uint32_t> find_recurring_bigrams(const Corpus& corpus,
                                             std::span<const uint32_t> review_indices);

/// Extracts a review's n-gram features: its units, by greedy longest match, and its known bigrams.
class NgramFeatureExtractor {
 public:
  NgramFeatureExtractor(const Texts& phrases, std::span<const uint32_t> bigrams);

  uint32_t size() const { return feature_generations_.size(); }

  /// Returns each feature once, however often it occurs. The span is valid until the next call.
  std::span<const uint32_t> extract_features(const Corpus& corpus, size_t review_index);

 private:
  void add_feature(uint32_t feature);

  Lexicon lexicon_;
  NgramTrie bigrams_;
  std::vector<uint32_t> features_;
  std::vector<uint32_t> feature_generations_;  // the last call that returned each feature
  uint32_t generation_ = 0;
};

}  // namespace tsam::isn
