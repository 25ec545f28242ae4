#include "core/evaluation/stability.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/base/simd.hpp"
#include "core/stats/assignment.hpp"

namespace tsam {
namespace {

/// An evenly spaced sample of this many reviews estimates a correlation to within 0.01.
constexpr size_t max_sample_size = 20'000;

/// Topics × sampled reviews. Each row has mean 0 and norm 1, and is zero-padded for SIMD.
Matrix standardize_columns(const Matrix& proportions) {
  const size_t sample_size = std::min<size_t>(proportions.row_count, max_sample_size);
  Matrix columns = Matrix::zeros(proportions.column_count, simd::round_up(sample_size));
  for (size_t k = 0; k < proportions.column_count; ++k) {
    const auto column = columns[k].first(sample_size);
    for (size_t i = 0; i < sample_size; ++i) {
      column[i] = proportions[uint64_t{i} * proportions.row_count / sample_size][k];
    }
    const auto mean =
        static_cast<float>(std::accumulate(column.begin(), column.end(), 0.0) / sample_size);
    for (float& value : column) value -= mean;
    const double squared_norm =
        std::inner_product(column.begin(), column.end(), column.begin(), 0.0);
    require(std::isfinite(squared_norm),
            "column {} of topic_proportions has a squared norm of {}; expected a finite number", k,
            squared_norm);
    for (float& value : column) value = squared_norm > 0 ? value / std::sqrt(squared_norm) : 0;
  }
  return columns;
}

float compute_dot_product(std::span<const float> a, std::span<const float> b) {
  simd::Floats total{};
  for (size_t i = 0; i < a.size(); i += simd::lane_count) {
    total += simd::load(&a[i]) * simd::load(&b[i]);
  }
  return simd::sum_lanes(total);
}

}  // namespace

TopicMatches match_topics(const Matrix& first_proportions, const Matrix& second_proportions) {
  const size_t review_count = first_proportions.row_count;
  const size_t topic_count = first_proportions.column_count;
  require(review_count > 0, "first_proportions has 0 rows; expected at least 1");
  first_proportions.require_shape("first_proportions", review_count, topic_count);
  const size_t second_topic_count = second_proportions.column_count;
  second_proportions.require_shape("second_proportions", review_count, second_topic_count);
  const size_t padded_count = std::max(topic_count, second_topic_count);
  if (padded_count == 1) return {{0}, {1}};

  const Matrix first_columns = standardize_columns(first_proportions);
  const Matrix second_columns = standardize_columns(second_proportions);
  Matrix correlations = Matrix::zeros(padded_count, padded_count);
  for (size_t k = 0; k < topic_count; ++k) {
    for (size_t j = 0; j < second_topic_count; ++j) {
      correlations[k][j] = compute_dot_product(first_columns[k], second_columns[j]);
    }
  }
  TopicMatches matches{solve_assignment(correlations), {}};
  matches.topics.resize(topic_count);
  for (size_t k = 0; k < topic_count; ++k) {
    matches.correlations.push_back(std::min(1.f, correlations[k][matches.topics[k]]));
  }
  return matches;
}

}  // namespace tsam
