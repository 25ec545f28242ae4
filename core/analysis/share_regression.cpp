#include "core/analysis/share_regression.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace tsam {

Regression regress_shares(const Matrix& review_topics, const std::vector<uint32_t>& topics,
                          const std::vector<uint32_t>& baseline_topics, const Design& design) {
  const uint32_t topic_count = review_topics.column_count;
  review_topics.require_shape("review_topics", design.intercepts.ids.size(), topic_count);
  require(topic_count > 1, "topic_count is {}; a share regression expects at least 2", topic_count);
  for (const uint32_t k : topics) {
    require(k < topic_count, "topics has {}; expected less than topic_count, {}", k, topic_count);
  }
  for (const uint32_t k : baseline_topics) {
    require(k < topic_count, "baseline_topics has {}; expected less than topic_count, {}", k,
            topic_count);
  }

  // A row of floats sums to 1 only approximately, which would distort 1 − θ_dk for θ_dk near 1.
  std::vector<double> totals(review_topics.row_count);
  for (size_t d = 0; d < review_topics.row_count; ++d) {
    const std::span<const float> proportions = review_topics[d];
    if (baseline_topics.empty())
      totals[d] = std::accumulate(proportions.begin(), proportions.end(), 0.0);
    for (const uint32_t k : baseline_topics) totals[d] += proportions[k];
  }

  constexpr double min_share = 1e-12;
  const auto read_log_odds = [&](size_t outcome_index, std::span<const uint32_t> row_indices,
                                 std::span<double> y) {
    for (size_t i = 0; i < row_indices.size(); ++i) {
      const double share = review_topics[row_indices[i]][topics[outcome_index]];
      const double baseline_share = totals[row_indices[i]] - (baseline_topics.empty() ? share : 0);
      y[i] = std::log(std::max(share, min_share) / std::max(baseline_share, min_share));
    }
  };
  return fit_least_squares(design, topics.size(), read_log_odds);
}

}  // namespace tsam
