#include "core/evaluation/metrics.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "core/corpus/corpus.hpp"
#include "core/prediction/validation.hpp"

namespace tsam {
namespace {

void validate(const Predictions& predictions, const GroundTruth& truth) {
  const size_t review_count = truth.scores.size();
  require_size("means", predictions.means, review_count);
  require_size("medians", predictions.medians, review_count);
  require_size("exact_hit_scores", predictions.exact_hit_scores, review_count);
  require_size("within_one_scores", predictions.within_one_scores, review_count);
  require_size("lower_bounds", predictions.lower_bounds, review_count);
  require_size("upper_bounds", predictions.upper_bounds, review_count);
  require_finite_array("top_score_probabilities", predictions.top_score_probabilities,
                       review_count);
  validate(truth, review_count);
}

float compute_squared_error(float mean, int score) { return (mean - score) * (mean - score); }

}  // namespace

void validate(const GroundTruth& truth, size_t review_count) {
  validate(Ratings{{truth.max_score}, truth.scores}, review_count);
}

Scorer::Scorer(const Predictions& predictions, const GroundTruth& truth) {
  validate(predictions, truth);
  for (uint32_t d = 0; d < truth.scores.size(); ++d) {
    const int y = truth.scores[d];
    if (y == Ratings::missing) continue;
    const int low = predictions.lower_bounds[d];
    const int high = predictions.upper_bounds[d];
    reviews_.push_back(
        {.index = d,
         .top_score_probability = predictions.top_score_probabilities[d],
         .squared_error = compute_squared_error(predictions.means[d], y),
         .absolute_error = static_cast<uint8_t>(std::abs(predictions.medians[d] - y)),
         .interval_width = static_cast<uint8_t>(high - low + 1),
         .is_exact_hit = predictions.exact_hit_scores[d] == y,
         .is_within_one = std::abs(predictions.within_one_scores[d] - y) <= 1,
         .is_covered = low <= y && y <= high,
         .has_top_score = y == truth.max_score});
  }
  std::ranges::stable_sort(reviews_, {}, &ScoredReview::top_score_probability);
}

Metrics<double> Scorer::compute_metrics(std::span<const uint32_t> weights) const {
  Metrics<uint32_t> sums{};
  double squared_error_sum = 0;
  uint32_t weight_sum = 0;
  for (const ScoredReview& review : reviews_) {
    const uint32_t weight = weights[review.index];
    weight_sum += weight;
    squared_error_sum += weight * double{review.squared_error};
    sums.mae += weight * review.absolute_error;
    sums.exact_hit_rate += weight * review.is_exact_hit;
    sums.within_one_rate += weight * review.is_within_one;
    sums.coverage += weight * review.is_covered;
    sums.interval_width += weight * review.interval_width;
  }
  const double total_weight = weight_sum;
  return {.mse = squared_error_sum / total_weight,
          .mae = sums.mae / total_weight,
          .exact_hit_rate = sums.exact_hit_rate / total_weight,
          .within_one_rate = sums.within_one_rate / total_weight,
          .auc = compute_auc(weights),
          .coverage = sums.coverage / total_weight,
          .interval_width = sums.interval_width / total_weight};
}

/// The normalized Mann–Whitney U: the probability that a positive (a review with the top score) is
/// ranked above a negative, with a tie counted as half.
double Scorer::compute_auc(std::span<const uint32_t> weights) const {
  double u_statistic = 0;
  double positive_count = 0;
  double negative_count = 0;
  for (size_t i = 0; i < reviews_.size();) {
    uint32_t tied_count = 0;
    uint32_t tied_positive_count = 0;
    for (const float probability = reviews_[i].top_score_probability;
         i < reviews_.size() && reviews_[i].top_score_probability == probability; ++i) {
      tied_count += weights[reviews_[i].index];
      tied_positive_count += weights[reviews_[i].index] * reviews_[i].has_top_score;
    }
    const uint32_t tied_negative_count = tied_count - tied_positive_count;
    u_statistic += tied_positive_count * (negative_count + 0.5 * tied_negative_count);
    positive_count += tied_positive_count;
    negative_count += tied_negative_count;
  }
  return u_statistic / (positive_count * negative_count);
}

Metrics<double> compute_metrics(const Predictions& predictions, const GroundTruth& truth) {
  return Scorer(predictions, truth).compute_metrics(std::vector<uint32_t>(truth.scores.size(), 1));
}

std::vector<double> compute_squared_errors(const Predictions& predictions,
                                           const GroundTruth& truth) {
  validate(predictions, truth);
  std::vector<double> errors;
  for (size_t d = 0; d < truth.scores.size(); ++d) {
    if (truth.scores[d] == Ratings::missing) continue;
    errors.push_back(compute_squared_error(predictions.means[d], truth.scores[d]));
  }
  return errors;
}

}  // namespace tsam
