#pragma once

#include <cstdint>
#include <vector>

#include "core/base/matrix.hpp"

namespace tsam {

/// A method's predictions for each review, on 0..Q. Each metric has the prediction that suits it.
struct Predictions {
  std::vector<float> means;                    // for the MSE
  std::vector<uint8_t> medians;                // for the MAE
  std::vector<uint8_t> exact_hit_scores;       // for the exact hit rate
  std::vector<uint8_t> within_one_scores;      // for the ±1 hit rate
  std::vector<float> top_score_probabilities;  // p(y = Q), for the AUC
  std::vector<uint8_t> lower_bounds;           // of the 80% prediction interval
  std::vector<uint8_t> upper_bounds;
};

/// `distributions` is reviews × scores. Exact hits use the median, which the page shows as the
/// likely score; ±1 hits use the rounded mean, as in the paper.
Predictions derive_predictions(const Matrix& distributions);

/// The constant baseline: for each metric, the prediction that is optimal on the training scores,
/// whose histogram is `score_counts`, repeated `review_count` times.
Predictions make_constant_predictions(const std::vector<uint32_t>& score_counts,
                                      uint32_t review_count);

}  // namespace tsam
