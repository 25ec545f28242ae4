#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/base/matrix.hpp"

namespace tsam::isn {

/// The signals summarize a review's features: the direction of its score (linear polynomial), and
/// the score's distance from the middle of the scale (quadratic polynomial).
inline constexpr size_t signal_count = 2;

/// The polynomials of degree 1 to `max_degree` that are orthonormal when score y has weight
/// `weights[y]`, as scores × degrees. A polynomial is zero unless more scores than its degree have
/// a positive weight.
Matrix compute_orthonormal_polynomials(std::span<const double> weights, size_t max_degree);

/// Maps a review's signals to a distribution over the scores. The features are not independent, so
/// the scale of their sum must be learned.
struct Calibration {
  std::vector<float> score_counts;  // training reviews per score

  /// Scores × (1 + signal_count): p(y) ∝ score_counts[y] · exp(coefficients[y] · (1, signals)).
  Matrix coefficients;

  /// Writes the marginal distribution of the scores if `signals` is empty.
  void compute_distribution(std::span<const float> signals, std::span<float> distribution) const;
};

/// Fits an adjacent-category ordinal regression in which the signals set both location and
/// dispersion. `signals` is reviews × signal_count; `scores` may contain Ratings::missing.
Calibration fit_calibration(const Matrix& signals, std::span<const int16_t> scores, int max_score);

}  // namespace tsam::isn
