#pragma once

// The forecast's first layer: four ridge regressions on a review's n-grams and topics, one in each
// SIMD lane.

#include <cstdint>
#include <span>
#include <vector>

#include "core/base/matrix.hpp"
#include "core/base/simd.hpp"
#include "core/prediction/vectorizer.hpp"

namespace tsam {

/// The first three lanes estimate score − mean, and the last |score − mean|.
namespace lane {
inline constexpr size_t weak_l2 = 0;     // a weak penalty, weakest on discriminative n-grams
inline constexpr size_t strong_l2 = 1;   // the same weighting, with a strong penalty
inline constexpr size_t uniform_l2 = 2;  // no weighting by relevance
inline constexpr size_t extremity = 3;
}  // namespace lane

/// The features and folds, which all ratings share.
struct RidgeDataset {
  std::vector<SparseVector> ngram_vectors;
  std::vector<float> ngram_scales;  // each n-gram's weight × its inverse document frequency
  Matrix topic_features;
  std::vector<uint8_t> folds;
};

struct RidgeFit {
  Matrix weights;      // (n-grams + topics) × lanes, averaged over the folds
  Matrix out_of_fold;  // reviews × lanes
};

/// √θ − √(1/K). The square root stabilizes the variance, and a uniform θ maps to 0.
Matrix build_topic_features(Matrix topic_proportions, size_t review_count);

RidgeFit fit_ridge(const RidgeDataset& dataset, std::span<const int16_t> scores, int epoch_count);

simd::Floats predict_ridge(const Matrix& weights, const SparseVector& ngram_vector,
                           std::span<const float> topic_features);

}  // namespace tsam
