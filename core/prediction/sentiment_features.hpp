#pragma once

// The features of passages. A passage is a set of units: its words, each with its negation, and its
// word bigrams. A word also has subword features, which let rare inflections share their evidence.

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "core/corpus/corpus.hpp"
#include "core/corpus/passages.hpp"

namespace tsam {

/// The reviews that a sentiment model reads. The referenced values must outlive it.
struct PassageCorpus {
  const Corpus& corpus;                           // `terms` is not read
  const std::vector<std::string>& token_strings;  // of each surface token id
  const Passages& passages;
};

/// The features of some reviews, with ids local to this value. Units are features too.
struct SentimentFeatures {
  std::vector<uint32_t> keys;  // hashes of token strings, never 0
  std::vector<float> weights;  // of the feature's kind, relative to a word
  Texts subwords;              // of each feature: empty unless it is a word
  Texts plain_words;    // of each feature: for a negated word, the same word without negation
  Texts passage_units;  // distinct within a passage
  std::vector<uint32_t> passage_indices;  // of each row of `passage_units`, in the corpus
  std::vector<uint32_t> reviews;
  std::vector<uint32_t> review_offsets{0};  // reviews[i] has the rows from [i] to [i + 1]
};

/// Throws InputError unless the passages partition each review's surface tokens.
void validate(const PassageCorpus& input);

/// The first of `reviews`, up to about two million tokens (11,000 hotel reviews). That bounds the
/// size of their features, and the time to train on them.
std::span<const uint32_t> take_batch(const Texts& texts, std::span<const uint32_t> reviews);

SentimentFeatures extract_sentiment_features(const PassageCorpus& input,
                                             std::span<const uint32_t> reviews);

/// Removes each feature whose `is_kept` is 0, and renumbers the others in their order.
SentimentFeatures select_features(const SentimentFeatures& features,
                                  const std::vector<uint8_t>& is_kept);

/// The sum of `get_value` over a unit and its subwords, each multiplied by its feature's weight.
template <class Value, class GetValue>
Value sum_unit_features(const SentimentFeatures& features, uint32_t unit, GetValue get_value) {
  Value sum = features.weights[unit] * get_value(unit);
  for (const uint32_t subword : features.subwords[unit]) {
    sum += features.weights[subword] * get_value(subword);
  }
  return sum;
}

/// A unit's weighted mean log ratio, squared with its sign: one strong word then outweighs many
/// that lean slightly, such as "we" and "night".
template <class Value, class GetValue>
Value compute_naive_bayes_evidence(const SentimentFeatures& features, uint32_t unit,
                                   GetValue get_log_ratio) {
  const auto total_weight = sum_unit_features<float>(features, unit, [](uint32_t) { return 1.f; });
  const auto sum = sum_unit_features<Value>(features, unit, get_log_ratio);
  return sum * (sum < 0 ? -sum : sum) / total_weight;
}

/// Calls visit(i, row) for each row of `passage_units`, which is a passage of `reviews[i]`.
template <class Visitor>
void for_each_passage(const SentimentFeatures& features, Visitor visit) {
  for (size_t i = 0; i < features.reviews.size(); ++i) {
    for (size_t row = features.review_offsets[i]; row < features.review_offsets[i + 1]; ++row) {
      visit(i, row);
    }
  }
}

/// The factor of a passage's sum over units, which removes the effect of length on its variance.
float get_length_scale(const Passages& passages, uint32_t passage);

/// Whether a passage other than a review's first is expected to share the previous one's polarity.
/// A passage that starts inside a sentence follows "but" or its like, and is not.
bool continues_previous_passage(const PassageCorpus& input, uint32_t passage);

}  // namespace tsam
