#include "core/stats/clustered_mean.hpp"

#include <algorithm>
#include <cmath>

namespace tsam {
namespace {

double square(double value) { return value * value; }

/// The variance is at least what one more rating at each end of the scale would contribute;
/// otherwise a few equal ratings would give a zero-width interval.
double compute_variance_of_mean(const ClusteredMoments& ratings, RatingRange range) {
  const double count = ratings.size.get_effective_count();
  const double mean = ratings.compute_mean();
  const double min_variance = (square(mean - range.min) + square(range.max - mean)) / (count + 2);
  return std::max(ratings.compute_variance(), min_variance) / count;
}

}  // namespace

ClusteredMoments ClusteredMoments::exclude(const ClusteredMoments& subset) const {
  ClusteredMoments rest{size, sum - subset.sum, sum_of_squares - subset.sum_of_squares};
  rest.size.subtract(subset.size);
  return rest;
}

double ClusteredMoments::compute_variance() const {
  const double count = size.get_effective_count();
  if (count <= 1) return NAN;
  const double mean_square = sum_of_squares / size.get_count() - square(compute_mean());
  return std::max(mean_square, 0.0) * count / (count - 1);
}

MeanRating estimate_mean(const ClusteredMoments& ratings, RatingRange range) {
  const double mean = ratings.compute_mean();
  const double margin = compute_critical_t(ratings.size.get_effective_count() - 1) *
                        std::sqrt(compute_variance_of_mean(ratings, range));
  // std::max and std::min return their first argument if it is NaN.
  return {mean, std::max(mean - margin, range.min), std::min(mean + margin, range.max),
          static_cast<uint32_t>(ratings.size.get_count())};
}

Effect estimate_difference(const ClusteredMoments& first, const ClusteredMoments& second,
                           RatingRange range) {
  const double v1 = compute_variance_of_mean(first, range);
  const double v2 = compute_variance_of_mean(second, range);
  // Welch–Satterthwaite: ν = (v1 + v2)² / (v1² / (n1 − 1) + v2² / (n2 − 1))
  const double degrees_of_freedom =
      square(v1 + v2) / (square(v1) / (first.size.get_effective_count() - 1) +
                         square(v2) / (second.size.get_effective_count() - 1));
  return run_t_test(first.compute_mean() - second.compute_mean(), std::sqrt(v1 + v2),
                    degrees_of_freedom);
}

double compute_pooled_p_value(const ClusteredMoments& first, const ClusteredMoments& second) {
  const double n1 = first.size.get_effective_count();
  const double n2 = second.size.get_effective_count();
  const double variance =
      ((n1 - 1) * first.compute_variance() + (n2 - 1) * second.compute_variance()) / (n1 + n2 - 2);
  const double difference = first.compute_mean() - second.compute_mean();
  if (variance == 0) return difference == 0 ? 1 : 0;
  return run_t_test(difference, std::sqrt(variance * (1 / n1 + 1 / n2)), n1 + n2 - 2).p_value;
}

}  // namespace tsam
