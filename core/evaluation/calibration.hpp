#pragma once

#include <cstdint>
#include <vector>

#include "core/base/matrix.hpp"
#include "core/evaluation/metrics.hpp"

namespace tsam {

/// One point of a reliability diagram.
struct CalibrationBin {
  uint32_t sample_count = 0;
  double mean_probability = 0;
  double observed_frequency = 0;
};

/// Bins every exceedance probability p(y ≥ t), for t in 1..Q, into ten bins of equal width, and
/// returns the non-empty ones. Unlike p(y = t), these span [0, 1] on a scale of any length.
std::vector<CalibrationBin> compute_calibration_curve(const Matrix& distributions,
                                                      const GroundTruth& truth);

/// The distribution of the predicted means among the reviews with one true score.
struct ScoreQuantiles {
  uint32_t score = 0;
  uint32_t review_count = 0;
  std::vector<double> quantiles;  // at 10, 25, 50, 75 and 90%
};

/// One entry for each score that occurs.
std::vector<ScoreQuantiles> compute_quantiles_by_score(const std::vector<float>& means,
                                                       const GroundTruth& truth);

}  // namespace tsam
