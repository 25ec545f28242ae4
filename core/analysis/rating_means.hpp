#pragma once

#include <cstdint>
#include <vector>

#include "core/base/matrix.hpp"
#include "core/corpus/corpus.hpp"
#include "core/mcmc/model.hpp"

namespace tsam {

struct RatingSummary {
  std::vector<uint32_t> score_counts;  // reviews per score
  uint32_t missing_count = 0;
  double mean = 0;  // on 0..Q; NaN if no review is rated
};

std::vector<RatingSummary> summarize_ratings(const Ratings& ratings);
std::vector<RatingSummary> summarize_selected_ratings(const Ratings& ratings,
                                                      const std::vector<uint32_t>& review_indices);

/// Each topic's mean score over all reviews, weighted by θ_dk (topics × ratings, on 0..Q). NaN
/// where no review is rated.
Matrix compute_weighted_scores(const Matrix& review_topics, const Ratings& ratings);

/// Sets ψ of a model fitted without ratings to the θ-weighted mean scores, so that it can predict
/// ratings.
Model attach_topic_ratings(Estimate estimate, const Ratings& ratings);

}  // namespace tsam
