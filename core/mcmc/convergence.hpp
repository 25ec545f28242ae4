#pragma once

#include <cstdint>

#include "core/mcmc/run.hpp"

namespace tsam {

/// A Geweke-style convergence diagnostic: compares the mean log joint of the third and fourth
/// quarters of the trace. The total gain is the change in the log joint since initialization.
struct ConvergenceDiagnostic {
  /// If false, the trace is too short and the other fields are meaningless.
  bool has_enough_samples = false;
  /// The means differ by at most two within-quarter standard deviations.
  bool is_stationary = false;
  /// The trace is stationary, or the means differ by a negligible fraction of the total gain.
  bool is_nearly_stationary = false;
  /// The difference of the means, as a fraction of the total gain.
  double relative_drift = 0;
  /// The first traced sweep whose log joint is close to the final mean.
  uint32_t plateau_sweep = 0;
};

ConvergenceDiagnostic diagnose_convergence(const Run& run);

/// The paper's estimator of the marginal likelihood log p(data): the harmonic mean of
/// p(data | assignments) over the samples after burn-in, or NaN if there are none. The least likely
/// sample dominates it, so its variance is high.
double compute_harmonic_mean_log_likelihood(const Run& run);

}  // namespace tsam
