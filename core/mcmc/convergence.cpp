#include "core/mcmc/convergence.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>

#include "core/base/errors.hpp"
#include "core/stats/moments.hpp"

namespace tsam {
namespace {

constexpr size_t min_window_size = 3;
constexpr double noise_standard_deviations = 2;
// Relative. The log joint of a chain with a single state still varies by rounding error.
constexpr double rounding_tolerance = 1e-9;
// On a large corpus the noise is small, and the log joint rises slowly for thousands of sweeps.
constexpr double max_relative_drift = 0.005;
constexpr double plateau_tolerance = 0.01;  // as a fraction of the total gain

void validate(const Run& run) {
  const size_t trace_length = run.trace_sweeps.size();
  require(run.log_joints.size() == trace_length,
          "log_joints has {} entries; expected {}, as in trace_sweeps", run.log_joints.size(),
          trace_length);
  require(run.log_likelihoods.size() == trace_length,
          "log_likelihoods has {} entries; expected {}, as in trace_sweeps",
          run.log_likelihoods.size(), trace_length);
}

}  // namespace

ConvergenceDiagnostic diagnose_convergence(const Run& run) {
  validate(run);
  const std::span<const double> trace = run.log_joints;
  const size_t window_size = trace.size() / 4;
  if (window_size < min_window_size) return {};

  const Moments third_quarter = compute_moments(trace.last(2 * window_size).first(window_size));
  const Moments fourth_quarter = compute_moments(trace.last(window_size));
  const double noise_threshold =
      noise_standard_deviations *
          std::sqrt((third_quarter.variance + fourth_quarter.variance) / 2) +
      rounding_tolerance * std::abs(fourth_quarter.mean);
  const double total_gain =
      std::max(std::abs(fourth_quarter.mean - trace.front()), noise_threshold);
  const double drift = fourth_quarter.mean - third_quarter.mean;

  const double plateau_band = std::max(noise_threshold, plateau_tolerance * total_gain);
  size_t plateau_index = 0;
  while (plateau_index + 1 < trace.size() &&
         std::abs(trace[plateau_index] - fourth_quarter.mean) > plateau_band)
    ++plateau_index;
  return {.has_enough_samples = true,
          .is_stationary = std::abs(drift) <= noise_threshold,
          .is_nearly_stationary =
              std::abs(drift) <= std::max(noise_threshold, max_relative_drift * total_gain),
          .relative_drift = total_gain > 0 ? drift / total_gain : 0,
          .plateau_sweep = run.trace_sweeps[plateau_index]};
}

double compute_harmonic_mean_log_likelihood(const Run& run) {
  validate(run);
  const auto first_sample = std::ranges::upper_bound(run.trace_sweeps, run.burn_in);
  const auto samples = std::span(run.log_likelihoods).last(run.trace_sweeps.end() - first_sample);
  if (samples.empty()) return std::numeric_limits<double>::quiet_NaN();
  // −log mean(exp(−ℓ)), by log-sum-exp: shifting by the minimum ℓ prevents overflow.
  const double min_log_likelihood = std::ranges::min(samples);
  double total = 0;
  for (const double log_likelihood : samples)
    total += std::exp(min_log_likelihood - log_likelihood);
  return min_log_likelihood - std::log(total / samples.size());
}

}  // namespace tsam
