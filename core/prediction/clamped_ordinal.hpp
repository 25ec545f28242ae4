#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/base/matrix.hpp"
#include "core/stats/ordinal_regression.hpp"

namespace tsam {

/// An adjacent-category ordinal regression that does not extrapolate: each feature is clamped to
/// its range in the training data.
struct ClampedOrdinalModel {
  OrdinalModel regression;
  std::vector<float> feature_minima;
  std::vector<float> feature_maxima;

  bool operator==(const ClampedOrdinalModel&) const = default;
};

struct ClampedOrdinalFit {
  ClampedOrdinalModel model;
  Matrix out_of_fold;  // reviews × scores
};

/// Fits the rated rows of `training_features`, and predicts every row of `query_features` out of
/// fold. The L2 penalty is selected by the same cross-validation.
ClampedOrdinalFit fit_clamped_ordinal(const Matrix& training_features, const Matrix& query_features,
                                      uint32_t dispersion_feature_count,
                                      std::span<const int16_t> scores, int max_score,
                                      std::span<const uint8_t> folds);

/// p(y | x), as rows × scores.
Matrix predict_clamped_ordinal(const ClampedOrdinalModel& model, Matrix features);

/// Throws InputError unless `model` has these dimensions and finite values.
void validate(const ClampedOrdinalModel& model, size_t feature_count, size_t score_count);

}  // namespace tsam
