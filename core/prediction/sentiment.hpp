#pragma once

// The sentiment of passages, on −1..1, from a model that was learned from reviews' ratings. See
// docs/sentiment.md.

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "core/base/matrix.hpp"
#include "core/prediction/sentiment_features.hpp"

namespace tsam {

/// The trained parameters: plain data, with no per-review values.
struct SentimentModel {
  std::vector<uint32_t> keys;                  // ascending
  std::vector<uint32_t> document_frequencies;  // of each feature, in duplicate groups
  std::vector<float> log_ratios;    // of its frequency in positive to that in negative passages
  std::vector<float> coefficients;  // of the ridge regression; 0 for a subword

  bool operator==(const SentimentModel&) const = default;
};

/// The sentiment of each passage of new reviews. No rating is read, and `corpus` may have any
/// vocabulary. A review's result does not depend on the other reviews.
std::vector<float> score_passages(const SentimentModel& model, const Corpus& corpus,
                                  const std::vector<std::string>& token_strings,
                                  const Passages& passages);

/// Throws InputError unless the sizes are consistent and every value is finite.
void validate(const SentimentModel& model);

/// Models that share their features, and the one that scores each review.
struct SentimentEnsemble {
  std::span<const uint32_t> keys;
  Matrix log_ratios;                   // keys × models
  Matrix coefficients;                 // keys × models
  std::vector<uint8_t> model_indices;  // of each review
};

/// The first step of scoring: sets the signed `evidence` of each passage of `reviews`, from its own
/// words. The overload takes features that are already extracted.
void compute_evidence(const PassageCorpus& input, const SentimentEnsemble& ensemble,
                      std::span<const uint32_t> reviews, std::span<float> evidence);
void compute_evidence(const PassageCorpus& input, const SentimentEnsemble& ensemble,
                      const SentimentFeatures& features, std::span<float> evidence);

/// The second step: adds the context of the review's other passages, and maps the result to −1..1.
std::vector<float> convert_to_sentiments(const PassageCorpus& input,
                                         std::span<const float> passage_evidence);

}  // namespace tsam
