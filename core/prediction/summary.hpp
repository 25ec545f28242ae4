#pragma once

#include <cstdint>
#include <vector>

#include "core/base/matrix.hpp"

namespace tsam {

inline constexpr double interval_probability = 0.8;

/// One entry for each review, on 0..Q. The bounds are inclusive, and delimit the shortest
/// prediction interval with a probability of at least `interval_probability`.
struct ForecastSummary {
  std::vector<float> means;
  std::vector<uint8_t> medians;
  std::vector<uint8_t> lower_bounds;
  std::vector<uint8_t> upper_bounds;
};

/// `distributions` is reviews × scores.
ForecastSummary summarize_forecast(const Matrix& distributions);

/// Reviews × ratings: the mean of each distribution.
Matrix compute_expected_scores(const std::vector<Matrix>& distributions);

}  // namespace tsam
