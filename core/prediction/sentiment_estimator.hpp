#pragma once

// Learns passage-level weights from review-level ratings, for four folds at once: one in each SIMD
// lane. Naive Bayes learns the most from few reviews, but takes a topic for an opinion if satisfied
// reviewers mention it more often. A ridge regression corrects that.

#include <cstdint>
#include <vector>

#include "core/base/simd.hpp"
#include "core/prediction/sentiment_features.hpp"

namespace tsam {

/// Rated reviews. Element i of each array is review i of `features`.
struct SentimentDataset {
  SentimentFeatures features;
  Texts review_units;         // distinct within a review
  std::vector<float> scores;  // on 0..1
  std::vector<uint8_t> folds;
};

/// The parameters of each feature, as in SentimentModel.
struct FoldWeights {
  std::vector<simd::Floats> log_ratios;
  std::vector<simd::Floats> coefficients;
};

/// Lane l reads no score of fold `first_fold` + l. The weights are scaled so that passages have a
/// mean absolute evidence of 1.
FoldWeights estimate_sentiment_weights(const PassageCorpus& input, const SentimentDataset& dataset,
                                       uint8_t first_fold);

}  // namespace tsam
