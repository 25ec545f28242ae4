#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/evaluation/metrics.hpp"

namespace tsam {

/// A point estimate and its 95% confidence interval.
struct ConfidenceInterval {
  double value;
  double low;
  double high;
};

struct MethodPerformance {
  Metrics<ConfidenceInterval> metrics;
  ConfidenceInterval skill_score;  // 1 − MSE / the first method's MSE
};

/// Each method's metrics, with percentile intervals from a paired cluster bootstrap. Duplicate
/// texts are not independent, so whole clusters are resampled; all methods share the resamples.
std::vector<MethodPerformance> bootstrap_metrics(const std::vector<Predictions>& methods,
                                                 const GroundTruth& truth,
                                                 const std::vector<uint32_t>& cluster_ids,
                                                 uint32_t seed);

/// The quantile at `probability`, by linear interpolation. NaN if `sorted_values` is empty.
double compute_quantile(std::span<const double> sorted_values, double probability);

}  // namespace tsam
