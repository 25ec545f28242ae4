#pragma once

#include <cstdint>
#include <vector>

#include "core/base/matrix.hpp"

namespace tsam {

/// Posterior means of the global parameters: sufficient for prediction, with no per-review data.
struct Model {
  Matrix term_topics;               // φ, terms × topics; each column sums to 1
  Matrix topic_ratings;             // ψ, topics × ratings, on 0..1
  std::vector<float> topic_shares;  // each topic's share of the tokens (of the reviews, in SAM)
  std::vector<float> class_sizes;   // the number of reviews in each class
  std::vector<int32_t> max_scores;  // Q_j
  double alpha = 0;
  double beta = 0;

  size_t get_topic_count() const { return topic_shares.size(); }
  bool operator==(const Model&) const = default;
};

/// A model with the topic proportions of its training reviews.
struct Estimate {
  Model model;
  Matrix review_topics;  // θ, reviews × topics

  bool operator==(const Estimate&) const = default;
};

/// Throws InputError unless the shapes are consistent and the parameters are in range.
void validate(const Model& model);

}  // namespace tsam
