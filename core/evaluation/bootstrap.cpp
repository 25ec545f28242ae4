#include "core/evaluation/bootstrap.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/base/random.hpp"

namespace tsam {
namespace {

constexpr size_t resample_count = 1000;
constexpr double tail_probability = 0.025;

/// Element 0 holds the metrics of the original sample, and the rest those of each resample.
using Replicates = std::vector<Metrics<double>>;

/// Skips resamples in which the statistic is undefined, such as an AUC with no top score.
template <class Statistic>
ConfidenceInterval compute_percentile_interval(Statistic get_statistic) {
  std::vector<double> values;
  for (size_t i = 1; i <= resample_count; ++i) {
    if (const double value = get_statistic(i); !std::isnan(value)) values.push_back(value);
  }
  std::ranges::sort(values);
  return {get_statistic(0), compute_quantile(values, tail_probability),
          compute_quantile(values, 1 - tail_probability)};
}

MethodPerformance summarize_replicates(const Replicates& replicates, const Replicates& baseline) {
  using Replicate = Metrics<double>;
  const auto compute_interval = [&](double Replicate::* metric) {
    return compute_percentile_interval([&](size_t i) { return replicates[i].*metric; });
  };
  const auto compute_skill_score = [&](size_t i) {
    return baseline[i].mse > 0 ? 1 - replicates[i].mse / baseline[i].mse
                               : std::numeric_limits<double>::quiet_NaN();
  };
  return {.metrics = {.mse = compute_interval(&Replicate::mse),
                      .mae = compute_interval(&Replicate::mae),
                      .exact_hit_rate = compute_interval(&Replicate::exact_hit_rate),
                      .within_one_rate = compute_interval(&Replicate::within_one_rate),
                      .auc = compute_interval(&Replicate::auc),
                      .coverage = compute_interval(&Replicate::coverage),
                      .interval_width = compute_interval(&Replicate::interval_width)},
          .skill_score = compute_percentile_interval(compute_skill_score)};
}

/// Samples clusters with replacement, and sets each review's weight to its cluster's multiplicity.
void resample_clusters(const std::vector<uint32_t>& cluster_ids, Random& random,
                       std::span<uint32_t> weights) {
  const size_t cluster_count = std::ranges::max(cluster_ids) + 1;
  std::vector<uint32_t> multiplicities(cluster_count);
  for (size_t i = 0; i < cluster_count; ++i) ++multiplicities[random.sample_index(cluster_count)];
  for (size_t d = 0; d < cluster_ids.size(); ++d) weights[d] = multiplicities[cluster_ids[d]];
}

}  // namespace

std::vector<MethodPerformance> bootstrap_metrics(const std::vector<Predictions>& methods,
                                                 const GroundTruth& truth,
                                                 const std::vector<uint32_t>& cluster_ids,
                                                 uint32_t seed) {
  const size_t review_count = truth.scores.size();
  require(review_count > 0, "review_count is 0; expected at least 1 held-out review");
  assert_invariant(cluster_ids.size() == review_count, "cluster_ids has {} elements; expected {}",
                   cluster_ids.size(), review_count);
  const uint32_t max_id = std::ranges::max(cluster_ids);
  assert_invariant(max_id < review_count, "cluster_ids contains {}; expected less than {}", max_id,
                   review_count);
  std::vector<Scorer> scorers;
  scorers.reserve(methods.size());
  for (const Predictions& predictions : methods) scorers.emplace_back(predictions, truth);

  std::vector<Replicates> replicates(methods.size());
  std::vector<uint32_t> weights(review_count, 1);
  Random random(seed);
  for (size_t i = 0; i <= resample_count; ++i) {
    if (i > 0) resample_clusters(cluster_ids, random, weights);
    for (size_t m = 0; m < methods.size(); ++m) {
      replicates[m].push_back(scorers[m].compute_metrics(weights));
    }
  }

  std::vector<MethodPerformance> performances;
  performances.reserve(methods.size());
  for (const Replicates& method_replicates : replicates) {
    performances.push_back(summarize_replicates(method_replicates, replicates.front()));
  }
  return performances;
}

double compute_quantile(std::span<const double> sorted_values, double probability) {
  if (sorted_values.empty()) return std::numeric_limits<double>::quiet_NaN();
  const double position = probability * (sorted_values.size() - 1);
  const auto lower_index = static_cast<size_t>(position);
  const size_t upper_index = std::min(lower_index + 1, sorted_values.size() - 1);
  return std::lerp(sorted_values[lower_index], sorted_values[upper_index], position - lower_index);
}

}  // namespace tsam
