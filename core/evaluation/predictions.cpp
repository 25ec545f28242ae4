#include "core/evaluation/predictions.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "core/prediction/summary.hpp"

namespace tsam {
namespace {

/// The score that maximizes the total count within ±`radius` of it; for a radius of 0, the mode.
uint8_t find_window_mode(const std::vector<uint32_t>& score_counts, size_t radius) {
  std::vector<uint32_t> window_counts(score_counts.size());
  for (size_t y = 0; y < score_counts.size(); ++y) {
    const size_t first = y - std::min(y, radius);
    const size_t last = std::min(y + radius, score_counts.size() - 1);
    for (size_t i = first; i <= last; ++i) window_counts[y] += score_counts[i];
  }
  return std::ranges::max_element(window_counts) - window_counts.begin();
}

}  // namespace

Predictions derive_predictions(const Matrix& distributions) {
  require(distributions.column_count >= 2, "distributions has {} columns; expected at least 2",
          distributions.column_count);
  ForecastSummary summary = summarize_forecast(distributions);
  Predictions predictions;
  for (size_t d = 0; d < distributions.row_count; ++d) {
    predictions.within_one_scores.push_back(std::lround(summary.means[d]));
    predictions.top_score_probabilities.push_back(distributions[d].back());
  }
  predictions.means = std::move(summary.means);
  predictions.exact_hit_scores = summary.medians;
  predictions.medians = std::move(summary.medians);
  predictions.lower_bounds = std::move(summary.lower_bounds);
  predictions.upper_bounds = std::move(summary.upper_bounds);
  return predictions;
}

Predictions make_constant_predictions(const std::vector<uint32_t>& score_counts,
                                      uint32_t review_count) {
  const double total = std::accumulate(score_counts.begin(), score_counts.end(), 0.0);
  require(total > 0,
          "score_counts sums to 0; expected at least 1 training review with this rating");
  Matrix distributions = Matrix::zeros(review_count, score_counts.size());
  for (size_t d = 0; d < review_count; ++d) {
    for (size_t y = 0; y < score_counts.size(); ++y) distributions[d][y] = score_counts[y] / total;
  }
  Predictions predictions = derive_predictions(distributions);
  std::ranges::fill(predictions.exact_hit_scores, find_window_mode(score_counts, 0));
  std::ranges::fill(predictions.within_one_scores, find_window_mode(score_counts, 1));
  return predictions;
}

}  // namespace tsam
