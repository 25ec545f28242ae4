#include "core/analysis/rating_means.hpp"

#include <algorithm>
#include <cmath>

namespace tsam {

std::vector<RatingSummary> summarize_ratings(const Ratings& ratings) {
  if (ratings.get_rating_count() == 0) return {};
  const size_t review_count = ratings.scores.size() / ratings.get_rating_count();
  validate(ratings, review_count);
  std::vector<RatingSummary> summaries(ratings.get_rating_count());
  for (size_t j = 0; j < ratings.get_rating_count(); ++j) {
    RatingSummary& summary = summaries[j];
    summary.score_counts.resize(ratings.max_scores[j] + 1);
    for (size_t d = 0; d < review_count; ++d) {
      const int16_t score = ratings[d][j];
      if (score == Ratings::missing) {
        ++summary.missing_count;
      } else {
        ++summary.score_counts[score];
        summary.mean += score;
      }
    }
    summary.mean /= static_cast<double>(review_count - summary.missing_count);
  }
  return summaries;
}

std::vector<RatingSummary> summarize_selected_ratings(const Ratings& ratings,
                                                      const std::vector<uint32_t>& review_indices) {
  if (ratings.get_rating_count() == 0) return {};
  const size_t review_count = ratings.scores.size() / ratings.get_rating_count();
  for (const uint32_t d : review_indices) {
    require(d < review_count, "review_indices has {}; expected less than the review count, {}", d,
            review_count);
  }
  return summarize_ratings(select_reviews(ratings, review_indices));
}

Matrix compute_weighted_scores(const Matrix& review_topics, const Ratings& ratings) {
  validate(ratings, review_topics.row_count);
  const size_t topic_count = review_topics.column_count;
  review_topics.require_shape("review_topics", review_topics.row_count, topic_count);
  Matrix means = Matrix::zeros(topic_count, ratings.get_rating_count());
  for (size_t j = 0; j < ratings.get_rating_count(); ++j) {
    std::vector<double> sums(topic_count);
    std::vector<double> weights(topic_count);
    for (size_t d = 0; d < review_topics.row_count; ++d) {
      const int16_t score = ratings[d][j];
      if (score == Ratings::missing) continue;
      for (size_t k = 0; k < topic_count; ++k) {
        sums[k] += review_topics[d][k] * score;
        weights[k] += review_topics[d][k];
      }
    }
    for (size_t k = 0; k < topic_count; ++k) means[k][j] = sums[k] / weights[k];
  }
  return means;
}

Model attach_topic_ratings(Estimate estimate, const Ratings& ratings) {
  Model& model = estimate.model;
  model.max_scores = ratings.max_scores;
  model.topic_ratings = compute_weighted_scores(estimate.review_topics, ratings);
  for (size_t k = 0; k < model.get_topic_count(); ++k) {
    for (size_t j = 0; j < ratings.get_rating_count(); ++j) {
      float& psi = model.topic_ratings[k][j];
      psi = std::isnan(psi) ? 0.5f : std::min(psi / ratings.max_scores[j], 1.f);
    }
  }
  return std::move(model);
}

}  // namespace tsam
