#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/analysis/review_table.hpp"
#include "core/stats/sparse_regression.hpp"

namespace tsam {

/// A topic's part of a difference in mean rating. An opinion that is not estimable contributes 0.
struct TopicContribution {
  double complaint_contribution = 0;
  double praise_contribution = 0;
  Effect contribution;  // their sum
};

struct Comparison {
  MeanRating first;
  MeanRating second;
  Effect difference;  // first − second
  std::vector<TopicContribution> topics;
  double remainder = 0;  // the difference minus every contribution
};

/// The Oaxaca–Blinder decomposition with pooled coefficients: an opinion contributes its
/// coefficient in the union of both sets times the difference in the fraction of rated reviews with
/// it. The intervals treat the sets as independent, so they are too wide if the sets overlap.
Comparison compare_reviews(const ReviewTable& table, const RatingColumn& rating,
                           const std::vector<uint32_t>& first_reviews,
                           const std::vector<uint32_t>& second_reviews);

/// The same, for results of `order_by_cluster`, given the regression on their union.
Comparison decompose_difference(const ReviewTable& table, const RatingColumn& rating,
                                std::span<const uint32_t> first_reviews,
                                std::span<const uint32_t> second_reviews,
                                const SparseRegression& pooled_regression);

}  // namespace tsam
