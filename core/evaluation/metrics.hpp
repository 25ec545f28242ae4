#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/evaluation/predictions.hpp"

namespace tsam {

/// One rating of the held-out reviews. A review with a missing score is excluded from every metric.
struct GroundTruth {
  std::vector<int16_t> scores;
  int32_t max_score = 0;  // Q
};

/// The metrics of a forecast, with errors in score units.
template <class Number>
struct Metrics {
  Number mse;
  Number mae;
  Number exact_hit_rate;
  Number within_one_rate;  // the paper's hit rate
  Number auc;              // the top score against the rest; NaN unless both classes occur
  Number coverage;         // of the 80% prediction interval
  Number interval_width;   // the mean number of scores in that interval
};

/// Precomputes one method's per-review errors, so that each bootstrap resample takes linear time.
class Scorer {
 public:
  Scorer(const Predictions& predictions, const GroundTruth& truth);

  /// `weights` holds each review's multiplicity.
  Metrics<double> compute_metrics(std::span<const uint32_t> weights) const;

 private:
  struct ScoredReview {
    uint32_t index;
    float top_score_probability;
    float squared_error;
    uint8_t absolute_error;
    uint8_t interval_width;
    bool is_exact_hit;
    bool is_within_one;
    bool is_covered;
    bool has_top_score;
  };

  double compute_auc(std::span<const uint32_t> weights) const;

  std::vector<ScoredReview> reviews_;  // the rated ones, by ascending top_score_probability
};

Metrics<double> compute_metrics(const Predictions& predictions, const GroundTruth& truth);

/// (mean − y)² for each rated review.
std::vector<double> compute_squared_errors(const Predictions& predictions,
                                           const GroundTruth& truth);

/// Throws InputError unless `truth` has `review_count` scores, each missing or in 0..Q.
void validate(const GroundTruth& truth, size_t review_count);

}  // namespace tsam
