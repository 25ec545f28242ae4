#include "core/prediction/vectorizer.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <ranges>
#include <utility>

namespace tsam {
namespace {

/// Features are selected from a subsample of about this many tokens, to bound memory use.
constexpr size_t max_sampled_token_count = 2'000'000;

/// Added to a review's n-gram count in length normalization, so that the features of a very short
/// review are not overweighted.
constexpr size_t length_smoothing = 20;

}  // namespace

std::vector<uint32_t> select_ngram_keys(NgramExtractor& extractor, size_t review_count) {
  struct DocumentFrequency {
    uint32_t count = 0;
    uint32_t last_review = UINT32_MAX;
  };
  size_t token_count = 0;
  for (size_t d = 0; d < review_count; ++d) token_count += extractor.count_tokens(d);
  const size_t stride = 1 + token_count / max_sampled_token_count;

  KeyTable<DocumentFrequency> frequencies;
  for (uint32_t d = 0; d < review_count; d += stride) {
    for (const NgramFeature& ngram : extractor.extract_ngrams(d)) {
      DocumentFrequency& frequency = frequencies[ngram.key];
      frequency.count += std::exchange(frequency.last_review, d) != d;
    }
  }
  // The weight ranks a rare word above an equally rare trigram.
  std::vector<std::pair<float, uint32_t>> ranked_keys;
  for (const auto& [key, frequency] : frequencies.get_slots()) {
    if (frequency.count >= 2)
      ranked_keys.emplace_back(frequency.count * get_ngram_weight(key), key);
  }
  std::ranges::sort(ranked_keys, std::greater());
  return ranked_keys | std::views::values | std::views::take(max_ngram_count) |
         std::ranges::to<std::vector>();
}

Vectorizer::Vectorizer(const std::vector<uint32_t>& keys) : counts_(keys.size()) {
  for (size_t i = 0; i < keys.size(); ++i) index_by_key_[keys[i]] = i;
}

SparseVector Vectorizer::vectorize(const std::vector<NgramFeature>& ngrams) {
  SparseVector vector;
  nonzero_indices_.clear();
  is_known_token_.assign(ngrams.size(), false);
  for (const NgramFeature& ngram : ngrams) {
    const uint16_t* index = find_index(ngram.key);
    if (!index) continue;
    if (ngram.is_reversed) {
      vector.indices.push_back(*index);
      continue;
    }
    uint8_t& count = counts_[*index];
    if (count == 0) nonzero_indices_.push_back(*index);
    count += count < UINT8_MAX;
    if (is_unigram(ngram.key)) is_known_token_[ngram.first_token] = true;
  }
  const size_t reversed_count = vector.indices.size();
  vector.indices.reserve(reversed_count + nonzero_indices_.size());
  vector.indices.append_range(nonzero_indices_);
  vector.counts.reserve(vector.indices.size());
  vector.counts.resize(reversed_count, SparseVector::reversed_count);
  for (const uint16_t index : nonzero_indices_) {
    vector.counts.push_back(std::exchange(counts_[index], 0));
  }
  // The length includes out-of-vocabulary n-grams. That shrinks the forecast of a text of mostly
  // unknown words, and pruning n-grams from a forecaster leaves the other feature values unchanged.
  vector.scale = 1 / std::sqrt(ngrams.size() + length_smoothing);
  vector.known_word_count = std::count(is_known_token_.begin(), is_known_token_.end(), true);
  return vector;
}

}  // namespace tsam
