#include "core/models/isn/estimate.hpp"

#include <algorithm>
#include <numeric>

namespace tsam::isn {
namespace {

/// φ_kw ∝ n_kw + β. A word that is mostly background gets only β: the small fraction of the tokens
/// of "the" that is assigned to a topic would still outnumber that topic's content words.
Matrix estimate_term_topics(const Counts& counts) {
  const size_t topic_count = counts.settings.topic_count;
  Matrix phi = Matrix::zeros(counts.word_topic_counts.row_count, topic_count);
  std::vector<double> totals(topic_count);
  for (size_t w = 0; w < phi.row_count; ++w) {
    const std::span<const float> row = counts.word_topic_counts[w];
    const float topical_mask =
        std::reduce(row.begin(), row.end()) > counts.background_word_counts[w];
    for (size_t k = 0; k < topic_count; ++k) {
      totals[k] += phi[w][k] = topical_mask * row[k] + counts.settings.priors.beta;
    }
  }
  for (size_t w = 0; w < phi.row_count; ++w) {
    for (size_t k = 0; k < topic_count; ++k) phi[w][k] /= static_cast<float>(totals[k]);
  }
  return phi;
}

/// n_dk, reviews × topics
Matrix count_review_topics(const Counts& counts) {
  const size_t topic_count = counts.settings.topic_count;
  Matrix review_topic_counts = Matrix::zeros(counts.surface_tokens.size(), topic_count);
  std::vector<int32_t> row(topic_count + 1);
  for (size_t d = 0; d < review_topic_counts.row_count; ++d) {
    std::ranges::fill(row, 0);
    for (uint32_t i = counts.surface_tokens.offsets[d]; i < counts.surface_tokens.offsets[d + 1];
         ++i) {
      ++row[counts.state.topics[i]];
    }
    std::copy_n(row.begin(), topic_count, review_topic_counts[d].begin());
  }
  return review_topic_counts;
}

Matrix sum_by_score(const Matrix& review_topic_counts, const Ratings& ratings,
                    size_t rating_index) {
  if (ratings.get_rating_count() == 0) return Matrix::zeros(review_topic_counts.column_count, 1);
  Matrix topic_scores =
      Matrix::zeros(review_topic_counts.column_count, ratings.max_scores[rating_index] + 1);
  for (size_t d = 0; d < review_topic_counts.row_count; ++d) {
    const int score = ratings[d][rating_index];
    if (score == Ratings::missing) continue;
    for (size_t k = 0; k < topic_scores.row_count; ++k)
      topic_scores[k][score] += review_topic_counts[d][k];
  }
  return topic_scores;
}

/// The mean on 0..1, with one pseudo-count at 0.5 so that it is defined for an empty topic.
float compute_mean_rating(std::span<const float> score_counts) {
  double token_count = 1;
  double sum = 0.5;
  for (size_t y = 0; y < score_counts.size(); ++y) {
    token_count += score_counts[y];
    sum += double{score_counts[y]} * y / (score_counts.size() - 1);
  }
  return sum / token_count;
}

}  // namespace

Estimate compute_point_estimate(const Counts& counts, const Ratings& ratings) {
  const size_t topic_count = counts.settings.topic_count;
  const Priors& priors = counts.settings.priors;
  Model model{.term_topics = estimate_term_topics(counts),
              .topic_ratings = Matrix::zeros(topic_count, ratings.get_rating_count()),
              .topic_shares = std::vector<float>(topic_count),
              .class_sizes = std::vector<float>(topic_count),
              .max_scores = ratings.max_scores,
              .alpha = priors.alpha,
              .beta = priors.beta};

  Matrix review_topics = count_review_topics(counts);
  for (size_t j = 0; j < ratings.get_rating_count(); ++j) {
    const Matrix topic_scores = sum_by_score(review_topics, ratings, j);
    for (size_t k = 0; k < topic_count; ++k)
      model.topic_ratings[k][j] = compute_mean_rating(topic_scores[k]);
  }

  std::vector<double> topic_token_counts(topic_count, priors.alpha);
  for (size_t d = 0; d < review_topics.row_count; ++d) {
    const float total = std::accumulate(review_topics[d].begin(), review_topics[d].end(),
                                        topic_count * priors.alpha);
    for (size_t k = 0; k < topic_count; ++k) {
      topic_token_counts[k] += review_topics[d][k];
      review_topics[d][k] = (review_topics[d][k] + priors.alpha) / total;
      model.class_sizes[k] += review_topics[d][k];
    }
  }
  const double total = std::accumulate(topic_token_counts.begin(), topic_token_counts.end(), 0.0);
  for (size_t k = 0; k < topic_count; ++k) model.topic_shares[k] = topic_token_counts[k] / total;
  return {std::move(model), std::move(review_topics)};
}

Matrix count_topic_scores(const Counts& counts, const Ratings& ratings, size_t rating_index) {
  return sum_by_score(count_review_topics(counts), ratings, rating_index);
}

}  // namespace tsam::isn
