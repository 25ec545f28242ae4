#include "core/models/tsam/point_estimate.hpp"

#include <numeric>

namespace tsam {
namespace {

/// φ_kv = (n_kv + β) / (n_k + Vβ)
Matrix estimate_term_topics(const Counts& counts, std::span<const uint32_t> term_rows, float beta) {
  std::vector<float> denominators(counts.topic_count);
  for (size_t k = 0; k < counts.topic_count; ++k) {
    denominators[k] = counts.topic_totals[k] + beta * term_rows.size();
  }
  Matrix phi = Matrix::zeros(term_rows.size(), counts.topic_count);
  for (size_t v = 0; v < phi.row_count; ++v) {
    const float* __restrict source = counts.term_topics[term_rows[v]];
    float* __restrict target = phi[v].data();
    for (size_t k = 0; k < denominators.size(); ++k)
      target[k] = (source[k] + beta) / denominators[k];
  }
  return phi;
}

/// θ_dk = (n_dk + [c_d = k] + α) / (n_d + 1 + Kα)
Matrix estimate_review_topics(const Counts& counts, float alpha) {
  Matrix theta = Matrix::zeros(counts.review_topics.get_row_count(), counts.topic_count);
  for (size_t d = 0; d < theta.row_count; ++d) {
    const float* __restrict source = counts.review_topics[d];
    float* __restrict target = theta[d].data();
    simd::Floats lane_totals{};
    for (size_t k = 0; k < counts.topic_count; k += simd::lane_count)
      lane_totals += simd::load(source + k);
    const float scale = 1 / (simd::sum_lanes(lane_totals) + alpha * counts.topic_count);
    for (size_t k = 0; k < counts.topic_count; ++k) target[k] = (source[k] + alpha) * scale;
  }
  return theta;
}

}  // namespace

Estimate compute_point_estimate(const Counts& counts, std::span<const uint32_t> term_rows,
                                const Classes& classes, const Priors& priors) {
  const size_t topic_count = counts.topic_count;
  Model model{.term_topics = estimate_term_topics(counts, term_rows, priors.beta),
              .topic_ratings = Matrix::zeros(topic_count, classes.ratings.get_rating_count()),
              .topic_shares = std::vector<float>(topic_count),
              .class_sizes = std::vector<float>(topic_count),
              .max_scores = classes.ratings.max_scores,
              .alpha = priors.alpha,
              .beta = priors.beta};
  for (const int16_t topic : classes.review_classes) {
    if (topic != Classes::none) ++model.class_sizes[topic];
  }
  const double token_count =
      std::reduce(counts.topic_totals.begin(), counts.topic_totals.end(), 0.0);
  const double rated_review_count =
      std::reduce(model.class_sizes.begin(), model.class_sizes.end(), 0.0);
  for (size_t k = 0; k < topic_count; ++k) {
    model.topic_shares[k] = token_count > 0
                                ? counts.topic_totals[k] / token_count
                                : model.class_sizes[k] / std::max(rated_review_count, 1.0);
    for (size_t j = 0; j < model.max_scores.size(); ++j) {
      model.topic_ratings[k][j] = classes.class_ratings.compute_posterior_mean(k, j);
    }
  }
  return {std::move(model), estimate_review_topics(counts, priors.alpha)};
}

}  // namespace tsam
